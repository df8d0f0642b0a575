# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: um-el-bil
examples:
  - name: the first move is fixed, and a seed that falls alone is captured
    steps:
      # f1 lifts 4: f2=5 e2=5 d2=5 c2=5.
      - {legal: [f1], play: f1, board: "4 4 5 5 5 5 / 4 4 4 4 4 0", captured: [0, 0], next: north}
      # f2 lifts 5: e2=6 d2=6 c2=6 b2=5 a2=5.
      - {play: f2, board: "5 5 6 6 6 0 / 4 4 4 4 4 0", captured: [0, 0], next: south}
      # b1 lifts 4: c1=5 d1=5 e1=5 f1=1. f1 was empty, so South takes that seed.
      - {play: b1, board: "5 5 6 6 6 0 / 4 0 5 5 5 0", captured: [1, 0], next: north}

  - name: an occupied hole ends the turn
    from: {board: "1 0 0 0 0 0 / 2 0 3 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=4.
      - {play: a1, board: "1 0 0 0 0 0 / 0 1 4 0 0 0", captured: [0, 0], next: north}

  - name: eight holes to a row
    ruleset: "um-el-bil:width=8"
    steps:
      # h1 lifts 4: h2=5 g2=5 f2=5 e2=5.
      - {legal: [h1], play: h1, board: "4 4 4 4 5 5 5 5 / 4 4 4 4 4 4 4 0", captured: [0, 0], next: north}
