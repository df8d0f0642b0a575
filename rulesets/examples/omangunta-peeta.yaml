# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: omangunta-peeta
examples:
  - name: a capture takes both holes of a column
    from: {board: "2 0 0 1 4 0 0 / 0 0 0 1 3 0 1", captured: [0, 0], next: south}
    steps:
      # g1 lifts 1: g2=1. f2 is empty, so South takes e2 and e1.
      - {legal: [e1, g1], play: g1, board: "2 0 0 1 0 0 1 / 0 0 0 1 0 0 0", captured: [7, 0], next: north}

  - name: the central holes are claimed, not captured
    from: {board: "1 0 0 3 0 0 0 / 1 0 0 5 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1. c1 is empty, and beyond it lies d1.
      - {play: a1, board: "1 0 0 3 0 0 0 / 0 1 0 5 0 0 0", captured: [0, 0], next: north,
         state: {claim: [1, 0]}}

  - name: a sole claimant leaves one seed in each central hole
    from: {board: "0 0 0 4 0 0 0 / 0 0 1 6 0 0 0", captured: [20, 43], next: south,
           state: {claim: [1, 0]}}
    steps:
      # c1 lifts 1: d1=7, and nobody can move. South takes 6 and 3, making 29, and fills four holes
      # with 5 over. North fills six with 7 over.
      - {play: c1, board: "6 6 6 1 6 6 6 / 6 6 6 1 6 0 0", captured: [5, 7], next: north}

  - name: two claimants share
    from: {board: "0 0 0 4 0 0 0 / 0 0 1 6 0 0 0", captured: [20, 43], next: south,
           state: {claim: [1, 1]}}
    steps:
      # c1 lifts 1: d1=7. Each takes 3 from d1, leaving 1, and 1 from d2, leaving 2. South's 24 fill
      # four holes; North's 47 fill six with 11 over.
      - {play: c1, board: "6 6 6 2 6 6 6 / 6 6 6 1 6 0 0", captured: [0, 11], next: north}
