# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: duene
examples:
  - name: fours made on the way go to the owner of their row
    from: {board: "0 0 0 0 0 3 / 7 0 0 0 3 3", captured: [16, 16], next: south}
    steps:
      # e1 lifts 3: f1=4 f2=4 e2=1. South takes f1 and North f2.
      - {play: e1, board: "0 0 0 0 1 0 / 7 0 0 0 0 0", captured: [20, 20], next: north}

  - name: the first capture among the last eight takes them all
    from: {board: "2 0 0 0 0 3 / 2 0 0 0 0 1", captured: [20, 20], next: south}
    steps:
      # f1 lifts 1: f2=4. South takes it and the other four.
      - {play: f1, captured: [28, 20], result: south}
