# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: vai-lung-thlan
examples:
  - name: a run of lone seeds is captured
    from: {board: "0 0 0 0 0 3 / 0 0 0 1 4 0", captured: [26, 26], next: south}
    steps:
      # e1 lifts 4, clockwise: d1=2 c1=1 b1=1 a1=1. South takes a1, b1 and c1.
      - {play: e1, board: "0 0 0 0 0 3 / 0 0 0 2 0 0", captured: [29, 26], next: north}

  - name: the run crosses from row to row
    from: {board: "0 0 0 0 0 3 / 0 3 0 0 0 2", captured: [26, 26], next: south}
    steps:
      # b1 lifts 3: a1=1 a2=1 b2=1. South takes all three.
      - {play: b1, board: "0 0 0 0 0 3 / 0 0 0 0 0 2", captured: [29, 26], next: north}

  - name: a last seed in an occupied hole takes nothing
    from: {board: "0 0 0 0 0 3 / 1 0 2 0 0 0", captured: [27, 27], next: south}
    steps:
      # c1 lifts 2: b1=1 a1=2.
      - {play: c1, board: "0 0 0 0 0 3 / 2 1 0 0 0 0", captured: [27, 27], next: north}
