# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: chongka
examples:
  - name: ending in the store ends the turn
    from: {board: "0 0 0 0 0 0 2 / 0 2 0 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # b1 lifts 2: a1=1, South's store.
      - {play: b1, board: "0 0 0 0 0 0 2 / 1 0 0 0 0 0 1", captured: [1, 0], next: north}

  - name: a relay ends in a capture
    from: {board: "0 5 0 0 0 0 2 / 0 0 0 1 1 0 0", captured: [0, 0], next: south}
    steps:
      # e1 lifts 1: d1=2, lifted: c1=1 b1=1. b1 was empty, so South takes b2.
      - {play: e1, board: "0 0 0 0 0 0 2 / 0 1 1 0 0 0 0", captured: [5, 0], next: north}

  - name: North's store is on North's left
    from: {board: "0 0 0 0 0 0 3 / 0 0 0 0 0 0 0", captured: [0, 0], next: north}
    steps:
      # g2 lifts 3: North's store, g1=1 f1=1.
      - {play: g2, board: "0 0 0 0 0 0 0 / 0 0 0 0 0 1 1", captured: [0, 1], next: south}
