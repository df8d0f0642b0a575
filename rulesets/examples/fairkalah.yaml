# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: fairkalah
examples:
  - name: one seed is moved before play
    steps:
      # e1 lifts 3: f1=5, the store, f2=5.
      - {play: e1, board: "4 4 4 4 4 5 / 4 4 5 4 0 5", captured: [1, 0], next: north}

  - name: a last seed is taken though nothing faces it
    from: {board: "2 0 0 0 0 0 / 1 0 0 0 0 1", next: south}
    steps:
      # a1 lifts 1: b1=1, which was empty, and goes to the store alone.
      - {play: a1, board: "2 0 0 0 0 0 / 0 0 0 0 0 1", captured: [1, 0], next: north}
