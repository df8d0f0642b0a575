# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: waurie
examples:
  - name: extra moves empty the row in one turn
    from: {board: "3 0 0 0 0 0 / 0 0 0 0 2 1", captured: [21, 21], next: south}
    steps:
      # f1 lifts 1: the store. e1 lifts 2: f1=1, the store. f1 lifts 1: the store.
      - {play: [f1, e1, f1], board: "3 0 0 0 0 0 / 0 0 0 0 0 0", captured: [24, 21], result: south}

  - name: an empty row wins at once, whatever the stores hold
    from: {board: "5 0 0 0 0 0 / 0 0 0 0 0 3", captured: [10, 30], next: south}
    steps:
      # f1 lifts 3: the store, f2=1 e2=1. North has no chance to send the seeds in a2 across.
      - {play: f1, board: "5 0 0 0 1 1 / 0 0 0 0 0 0", captured: [11, 30], result: south}

  - name: an empty hole captures nothing
    from: {board: "0 4 0 0 0 0 / 1 0 0 0 0 0", captured: [21, 22], next: south}
    steps:
      # a1 lifts 1: b1=1, opposite the 4 in b2.
      - {play: a1, board: "0 4 0 0 0 0 / 0 1 0 0 0 0", captured: [21, 22], next: north}
