# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: altiev
examples:
  - name: a relay ends in an own empty hole, and the last seed stays
    from: {board: "0 0 0 5 0 2 / 1 1 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=2. b1 lifts 2: c1=1 d1=1. d1 was empty, so South takes d2.
      - {play: a1, board: "0 0 0 0 0 2 / 0 0 1 1 0 3", captured: [5, 0], next: north}

  - name: emptying the other row wins, whatever has been captured
    from: {board: "0 2 0 0 0 0 / 1 0 0 0 0 0", captured: [3, 30], next: south}
    steps:
      # a1 lifts 1: b1=1. South takes b2, North's last seeds.
      - {play: a1, board: "0 0 0 0 0 0 / 0 1 0 0 0 0", captured: [5, 30], result: south}
