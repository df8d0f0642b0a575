# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: tap-urdy
examples:
  - name: sowing starts in the other row, and captures across a gap
    from: {board: "1 1 0 5 0 0 / 0 0 2 0 0 0", captured: [0, 0], next: south}
    steps:
      # a2 lifts 1, clockwise: b2=2. c2 is empty, so South takes d2.
      - {legal: [a2, b2, d2], play: a2, board: "0 2 0 0 0 0 / 0 0 2 0 0 0", captured: [5, 0], next: north}

  - name: with no gap the last hole is sown on
    from: {board: "1 1 1 0 0 0 / 0 0 2 0 0 0", captured: [0, 0], next: south}
    steps:
      # a2 lifts 1: b2=2. c2 is occupied. b2 lifts 2: c2=2 d2=1.
      - {play: a2, board: "0 0 2 1 0 0 / 0 0 2 0 0 0", captured: [0, 0], next: north}
