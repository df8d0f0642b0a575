# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: kay
examples:
  - name: singles need an empty hole, and a gap stops the relay
    from: {board: "0 0 0 0 0 2 / 2 0 1 0 1 1", captured: [0, 0], next: south}
    steps:
      # e1 and f1 stand before occupied holes. a1 lifts 2: b1=1 c1=2, and d1 is empty.
      - {legal: [a1, c1], play: a1, board: "0 0 0 0 0 2 / 0 1 2 0 1 1", captured: [0, 0], next: north}

  - name: a run of fours stops at the mover's row
    from: {board: "1 0 0 0 3 3 / 0 0 0 0 3 3", captured: [0, 0], next: south}
    steps:
      # e1 lifts 3: f1=4 f2=4 e2=4. South takes e2 and f2.
      - {play: e1, board: "1 0 0 0 0 0 / 0 0 0 0 0 4", captured: [8, 0], next: north}
