# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: kpo
examples:
  - name: only the last hole is captured
    from: {board: "4 0 0 0 1 2 / 0 0 0 0 3 1", captured: [0, 0], next: south}
    steps:
      # e1 lifts 3: f1=2 f2=3 e2=2. e2 is taken.
      - {play: e1, board: "4 0 0 0 0 3 / 0 0 0 0 0 2", captured: [2, 0], next: north}

  - name: a capture at home, and the end
    from: {board: "0 0 0 0 0 0 / 1 2 0 0 0 1", captured: [21, 23], next: south}
    steps:
      # a1 lifts 1: b1=3, taken. North cannot move, and South takes f1: 25 to 23.
      - {play: a1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [25, 23], result: south}
