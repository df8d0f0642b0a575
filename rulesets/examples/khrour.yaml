# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: khrour
examples:
  - name: an even hole is captured on either side
    from: {board: "1 0 / 1 3", captured: [6, 5], next: south}
    steps:
      # a1 lifts 1: b1=4, taken.
      - {play: a1, board: "1 0 / 0 0", captured: [10, 5], next: north}

  - name: a hole that is short may not be played until it fills
    from: {board: "0 0 / 1 1", captured: [8, 6], next: south}
    steps:
      # a1 lifts 1: b1=2, taken: 10 to 6. North fills b2, and has only two for a2. South keeps 2.
      - {play: a1, board: "2 4 / 4 4", captured: [2, 0], next: north, round: 2}
      # b2 lifts 4: a2=3 a1=5 b1=5 b2=1.
      - {legal: [b2], play: b2, board: "3 1 / 5 5", captured: [2, 0], next: south}
      # b1 lifts 5: b2=2 a2=4 a1=6 b1=1 b2=3. a2 is now full.
      - {play: b1, board: "4 3 / 6 1", captured: [2, 0], next: north}
      - {legal: [a2, b2]}
