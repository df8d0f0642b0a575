# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: um-el-tuweisat
examples:
  - name: the left hole is sown clockwise
    from: {board: "1 1 3 / 2 1 0", captured: [0, 0], next: south}
    steps:
      # b1 is a single. a1 lifts 2: a2=2 b2=2, and South takes both.
      - {legal: [a1], play: a1, board: "0 0 3 / 0 1 0", captured: [4, 0], next: north}

  - name: the middle hole is sown either way
    from: {board: "0 2 1 / 0 2 0", captured: [0, 0], next: south}
    steps:
      # b1 lifts 2: c1=1 c2=2, which South takes.
      - {play: [b1, ccw], board: "0 2 0 / 0 0 1", captured: [2, 0], next: north}

  - name: the last singles go to the owner of their row
    from: {board: "1 0 0 / 0 0 2", captured: [7, 8], next: south}
    steps:
      # c1 lifts 2: c2=1 b2=1. Nobody can move, and North takes three.
      - {play: c1, captured: [7, 11], result: north}
