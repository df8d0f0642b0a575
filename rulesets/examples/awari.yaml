# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: awari
examples:
  - name: a run of twos and threes is captured
    from: {board: "1 0 0 2 1 4 / 3 0 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # f1 lifts 3: f2=5 e2=2 d2=3. South takes d2 and e2; the five ends the run.
      - {play: f1, board: "1 0 0 0 0 5 / 3 0 0 0 0 0", captured: [5, 0], next: north}

  - name: the game ends when only single seeds are left
    from: {board: "1 0 0 0 1 0 / 1 0 0 0 0 2", captured: [21, 22], next: south}
    steps:
      # f1 lifts 2: f2=1 e2=2, which South takes. Three single seeds remain.
      - {play: f1, result: south}

  - name: an empty row must be fed
    from: {board: "0 0 0 0 0 0 / 2 0 0 0 3 0", captured: [0, 0], next: south}
    steps:
      # a1 would not reach North. e1 lifts 3: f1=1 f2=1 e2=1.
      - {legal: [e1], play: e1, board: "0 0 0 0 1 1 / 2 0 0 0 0 1", captured: [0, 0], next: north}
