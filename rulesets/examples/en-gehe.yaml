# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: en-gehe
examples:
  - name: on a short board, the last seed goes with its capture
    ruleset: "en-gehe:width=5"
    from: {board: "1 0 0 6 0 / 1 1 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=2. b1 lifts 2: c1=1 d1=1. South takes d1 and d2.
      - {play: a1, board: "1 0 0 0 0 / 0 0 1 0 0", captured: [7, 0], next: north}

  - name: a team that cannot move leaves the rest to the other
    ruleset: "en-gehe:width=5"
    from: {board: "0 2 0 0 0 / 1 0 0 0 3", captured: [15, 19], next: south}
    steps:
      # a1 lifts 1: b1=1, taken with b2. North cannot move, so South takes e1: 21 to 19.
      - {play: a1, board: "0 0 0 0 0 / 0 0 0 0 0", captured: [21, 19], result: south}
