# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: ako-okwe
examples:
  - name: the first capture is of three, and the second of one
    from: {board: "4 0 0 0 0 / 2 2 0 0 2", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2, the first going back: a1=1 b1=3, taken.
      - {play: [a1, ccw], board: "4 0 0 0 0 / 1 0 0 0 2", captured: [3, 0], next: north}
      # a2 lifts 4, clockwise: a2=1 b2=1 c2=1 d2=1. North has not yet taken a three.
      - {play: [a2, cw], board: "1 1 1 1 0 / 1 0 0 0 2", captured: [3, 0], next: south}
      # e1 lifts 2, clockwise: e1=1 d1=1, taken.
      - {play: [e1, cw], board: "1 1 1 1 0 / 1 0 0 0 1", captured: [4, 0], next: north}

  - name: in the other report the first capture is of one
    ruleset: "ako-okwe:first-captures=murray"
    from: {board: "4 0 0 0 0 / 2 2 0 0 2", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: a1=1 b1=3, which stays.
      - {play: [a1, ccw], board: "4 0 0 0 0 / 1 3 0 0 2", captured: [0, 0], next: north}
