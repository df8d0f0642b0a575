# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: yovodi
examples:
  - name: a clockwise relay ends in a capture
    from: {board: "0 5 0 0 0 2 / 0 0 0 1 1 0", captured: [0, 0], next: south}
    steps:
      # e1 lifts 1: d1=2, lifted: c1=1 b1=1. b1 was empty, so South takes b2.
      - {play: e1, board: "0 0 0 0 0 2 / 0 1 1 0 0 0", captured: [5, 0], next: north}

  - name: ending in the opponent's empty hole gives the opponent a capture
    from: {board: "0 0 0 0 0 1 / 2 6 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: a2=1 b2=1. b2 was empty, so North takes b1.
      - {play: a1, board: "1 1 0 0 0 1 / 0 0 0 0 0 1", captured: [0, 6], next: north}
