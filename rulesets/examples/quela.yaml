# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: quela
examples:
  - name: at first only small holes are played
    from: {board: "2 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 1 0 0 / 5 2 0 0 0 0", next: south}
    steps:
      # South has lost nothing, so a1 must wait.
      - {legal: [b1, d2]}

  - name: after two seeds are lost the fullest hole is played, once
    from: {board: "1 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 3 0 0 0 2 0", captured: [0, 2], next: south}
    steps:
      # a1 lifts 3: b1=1 c1=1 d1=1.
      - {legal: [a1], play: a1, board: "1 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 1 1 1 2 0"}
      # a4 lifts 1: a3=1, which faces nothing.
      - {play: a4}
      # South is now free.
      - {legal: [b1, c1, d1, e1]}
