# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: jodu
examples:
  - name: a relay ends in a capture
    from: {board: "0 0 0 6 0 1 / 1 1 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=2, lifted: c1=1 d1=1. d1 was empty, so South takes d2.
      - {play: a1, board: "0 0 0 0 0 1 / 0 0 1 1 0 0", captured: [6, 0], next: north}

  - name: the opponent must be left a move
    from: {board: "0 3 0 0 0 0 / 1 0 0 0 1 0", captured: [0, 0], next: south}
    steps:
      # a1 would take North's only seeds. e1 lifts 1: f1=1, facing nothing.
      - {legal: [e1], play: e1, board: "0 3 0 0 0 0 / 1 0 0 0 0 1", captured: [0, 0], next: north}
