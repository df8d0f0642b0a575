# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: shono
examples:
  - name: a run stops at the mover's row
    from: {board: "4 0 0 0 1 2 / 0 0 0 0 3 1", captured: [0, 0], next: south}
    steps:
      # e1 lifts 3: f1=2 f2=3 e2=2. South takes e2 and f2.
      - {play: e1, board: "4 0 0 0 0 0 / 0 0 0 0 0 2", captured: [5, 0], next: north}

  - name: the opponent may be left without seeds
    from: {board: "0 0 0 0 0 1 / 3 0 0 0 0 1", captured: [26, 29], next: south}
    steps:
      # f1 lifts 1: f2=2, which South takes. North cannot move, and South takes a1 too.
      - {play: f1, captured: [31, 29], result: south}

  - name: the children's game
    ruleset: "shono:seeds=4"
    steps:
      # a1 lifts 4: b1=5 c1=5 d1=5 e1=5.
      - {play: a1, board: "4 4 4 4 4 4 / 0 5 5 5 5 4", captured: [0, 0], next: north}
