# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: foji
examples:
  - name: a clockwise relay ends in a capture
    from: {board: "0 5 0 0 0 2 / 0 0 0 1 1 0", captured: [0, 0], next: south}
    steps:
      # e1 lifts 1: d1=2, lifted: c1=1 b1=1. b1 was empty, so South takes b2.
      - {play: e1, board: "0 0 0 0 0 2 / 0 1 1 0 0 0", captured: [5, 0], next: north}

  - name: the start hole stays empty through every lap
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 12", captured: [0, 0], next: south}
    steps:
      # f1 lifts 12: one each in e1 ... f2, past f1, e1=2. Then d1=2 c1=2; b1=2 a1=2; a2=2 b2=2;
      # c2=2 d2=2; e2=2 f2=2; past f1, e1=1 d1=3; c1=1 b1=3 a1=1. South takes a2.
      - {play: f1, board: "0 0 2 0 2 0 / 1 3 1 0 1 0", captured: [2, 0], next: north}

  - name: a player who cannot feed takes their own row
    from: {board: "0 0 0 0 0 1 / 0 0 0 0 0 0", captured: [24, 23], next: north}
    steps:
      # f2 lifts 1: f1=1. From f1 South reaches only e1, and so takes the seed.
      - {play: f2, captured: [25, 23], result: south}
