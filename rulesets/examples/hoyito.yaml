# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: hoyito
examples:
  - name: the sower takes a four in passing
    from: {board: "1 1 0 3 0 3 / 2 2 2 0 0 2", captured: [16, 16], next: south}
    steps:
      # f1 lifts 2: f2=4, taken; e2=1, which was empty.
      - {play: f1, board: "1 1 0 3 1 0 / 2 2 2 0 0 0", captured: [20, 16], next: north}

  - name: or its owner does
    ruleset: "hoyito:passing-fours=owner"
    from: {board: "1 1 0 3 0 3 / 2 2 2 0 0 2", captured: [16, 16], next: south}
    steps:
      # f1 lifts 2: f2=4, which North takes; e2=1.
      - {play: f1, board: "1 1 0 3 1 0 / 2 2 2 0 0 0", captured: [16, 20], next: north}

  - name: the first four of the last eight takes them all
    from: {board: "0 0 2 2 0 3 / 0 0 0 0 0 1", captured: [20, 20], next: south}
    steps:
      # f1 lifts 1: f2=4. South takes it, and c2 and d2 with it.
      - {play: f1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [28, 20], result: south}
