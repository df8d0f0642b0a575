# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gamacha-nobility
examples:
  - name: only a single seed is captured
    from: {board: "0 1 0 0 2 1 / 1 0 0 1 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1. b2 holds one, and is taken.
      - {play: a1, board: "0 0 0 0 2 1 / 0 1 0 1 0 0", captured: [1, 0], next: north}

  - name: two seeds are safe
    from: {board: "0 1 0 0 2 1 / 1 0 0 1 0 0", captured: [0, 0], next: south}
    steps:
      # d1 lifts 1: e1=1. e2 holds two.
      - {play: d1, board: "0 1 0 0 2 1 / 1 0 0 0 1 0", captured: [0, 0], next: north}

  - name: a qasamo counts for its maker
    from: {board: "0 0 0 0 0 3 / 0 0 0 0 0 1", captured: [1, 3], next: south}
    steps:
      # f1 lifts 1: f2=4, a qasamo. Nobody can move: 5 to 3.
      - {play: f1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [5, 3], result: south}
