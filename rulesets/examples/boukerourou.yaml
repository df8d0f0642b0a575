# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: boukerourou
examples:
  - name: an empty hole relays from the next, and six is captured
    from: {board: "1 0 0 5 / 1 0 2 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1, which was empty. c1 lifts 2: d1=1 d2=6, taken.
      - {play: a1, board: "1 0 0 0 / 0 1 0 1", captured: [6, 0], next: north}

  - name: a player whose row is empty loses
    from: {board: "1 0 0 2 / 0 0 0 1", captured: [30, 12], next: south}
    steps:
      # d1 lifts 1: d2=3. South has nothing left.
      - {play: d1, board: "1 0 0 3 / 0 0 0 0", result: north}
