# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: ti
examples:
  - name: the first move may drop several seeds in a hole
    steps:
      # a1 lifts 4: three go into b1, and the last into c1.
      - {play: [a1, more, more, next], board: "4 4 4 4 4 4 / 0 7 5 4 4 4", captured: [0, 0], next: north}

  - name: two seeds capture a chain
    from: {board: "4 0 0 0 1 2 / 1 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=3 e2=2. Both are taken.
      - {play: f1, board: "4 0 0 0 0 0 / 1 0 0 0 0 0", captured: [5, 0], next: north}

  - name: a single seed cannot capture
    from: {board: "4 0 0 0 1 2 / 1 0 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # f1 lifts 1: f2=3, which stays.
      - {play: f1, board: "4 0 0 0 1 3 / 1 0 0 0 0 0", captured: [0, 0], next: north}

  - name: each player may have two such moves
    ruleset: "ti:free-moves=each"
    steps:
      # South puts all of a1 into b1, North all of f2 into e2, and South all of c1 into d1.
      - {play: [a1, more, more, more, f2, more, more, more, c1, more, more, more], board: "4 4 4 4 8 0 / 0 8 0 8 4 4", next: north}
