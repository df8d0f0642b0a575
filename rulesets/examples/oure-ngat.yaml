# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: oure-ngat
examples:
  - name: sowing begins in place, and untouched sixes are captured
    steps:
      # a1 lifts 6: a1=1 b1=7 c1=7 d1=7 d2=7 c2=7. b2 and a2 hold six.
      - {play: a1, board: "0 0 7 7 / 1 7 7 7", captured: [12, 0], next: north}

  - name: only piles that were sown are captured
    ruleset: "oure-ngat:piles=sown"
    steps:
      # a1 lifts 6: a1=1 b1=7 c1=7 d1=7 d2=7 c2=7.
      - {play: a1, board: "6 6 7 7 / 1 7 7 7", captured: [0, 0], next: north}

  - name: a lone seed moves on
    from: {board: "1 0 0 1 / 1 1 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=2, which South takes.
      - {play: a1, board: "1 0 0 1 / 0 0 0 0", captured: [2, 0], next: north}
