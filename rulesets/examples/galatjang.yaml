# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: galatjang
examples:
  - name: the store gives another move
    from: {board: "0 5 0 0 0 2 / 1 0 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # f1 lifts 1: South's store. a1 lifts 1: b1=1, and South takes b2.
      - {play: [f1, a1], board: "0 0 0 0 0 2 / 0 1 0 0 0 0", captured: [6, 0], next: north}

  - name: holes that cannot be filled are closed
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 1", captured: [53, 30], next: south}
    steps:
      # f1 lifts 1: South's store, 54, which fills six holes with 12 over. North fills f2 to c2 with
      # 2 over.
      - {play: f1, board: "0 0 7 7 7 7 / 7 7 7 7 7 7", captured: [12, 2], next: north,
         marks: {a2: closed, b2: closed}}

  - name: a closed hole is not sown
    from: {board: "1 0 0 0 0 0 / 0 0 0 0 0 2", captured: [0, 0], next: south,
           marks: {f2: closed}}
    steps:
      # f1 lifts 2: South's store, past f2, e2=1.
      - {play: f1, board: "1 0 0 0 1 0 / 0 0 0 0 0 0", captured: [1, 0], next: north}
