# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: njombwa-one-counter
examples:
  - name: the opening leaves pairs, less one
    steps:
      # h1: h2=2. h2 lifts 2: g2=2 f2=2. f2 lifts 2: e2=2 d2=2, and so on round, until g1 holds 2, which go into
      # h1. The pair in g2 is removed. North does likewise.
      - {board: "2 0 2 0 2 0 2 0 / 0 0 0 2 0 2 0 2 / 2 0 2 0 2 0 0 0 / 0 2 0 2 0 2 0 2", next: south}

  - name: a last seed in an empty inner hole takes the column
    from: {board: "3 0 0 2 0 0 0 0 / 2 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. a2 was empty and faces seeds, so South takes a3 and a4.
      - {play: c2, board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [5, 0], next: north}
