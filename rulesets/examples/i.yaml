# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: i
examples:
  - name: both neighbours are captured with the last hole
    from: {board: "4 0 2 1 1 1 / 1 0 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # a1 is a single. f1 lifts 3: f2=2 e2=2 d2=2. d2 is taken with e2 and c2.
      - {legal: [f1], play: f1, board: "4 0 0 0 0 2 / 1 0 0 0 0 0", captured: [6, 0], next: north}

  - name: a player with only singles passes
    from: {board: "1 1 0 0 0 0 / 2 0 0 0 4 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=1.
      - {play: a1, board: "1 1 0 0 0 0 / 0 1 1 0 4 0", captured: [0, 0], next: south}
