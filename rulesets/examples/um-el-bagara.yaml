# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: um-el-bagara
examples:
  - name: each player's left holes are sown clockwise, and lone seeds stay
    from: {board: "1 3 0 0 2 / 0 3 0 0 1", captured: [20, 20], next: south}
    steps:
      # b1 lifts 3: a1=1 a2=2 b2=4. South takes b2 and a2.
      - {legal: [b1], play: b1, board: "0 0 0 0 2 / 1 0 0 0 1", captured: [26, 20], next: north}
      # e2, on North's left, lifts 2: e1=2 d1=1.
      - {play: e2, board: "0 0 0 0 0 / 1 0 0 1 2", captured: [26, 20], next: south}

  - name: the middle hole sown clockwise
    from: {board: "1 0 0 0 3 / 0 0 3 0 0", captured: [21, 22], next: south}
    steps:
      # c1 lifts 3: b1=1 a1=1 a2=2. South takes a2.
      - {play: [c1, cw], board: "0 0 0 0 3 / 1 1 0 0 0", captured: [23, 22], next: north}

  - name: the middle hole sown counterclockwise leaves only lone seeds
    from: {board: "1 0 0 0 3 / 0 0 3 0 0", captured: [21, 22], next: south}
    steps:
      # c1 lifts 3: d1=1 e1=1 e2=4. South takes e2. Nobody can move: South takes d1 and e1, North a2.
      - {play: [c1, ccw], board: "0 0 0 0 0 / 0 0 0 0 0", captured: [27, 23], result: south}
