# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: daramuti
examples:
  - name: a last seed in an empty hole takes the hole opposite
    from: {board: "0 0 3 0 0 0 2 / 2 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=1, which faces c2.
      - {play: a1, board: "0 0 0 0 0 0 2 / 0 1 1 0 0 0 0", captured: [3, 0], next: north}

  - name: so does a last seed in a puta
    from: {board: "2 0 0 0 0 1 0 / 1 0 0 0 0 4 2", captured: [0, 0], round: 2, marks: {f2: puta}, next: south}
    steps:
      # The lone seed in a1 must wait. g1 lifts 2: g2=1 f2=2, which faces f1.
      - {legal: [f1, g1], play: g1, board: "2 0 0 0 0 2 1 / 1 0 0 0 0 0 0", captured: [4, 0], next: north}
