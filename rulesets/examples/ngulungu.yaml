# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: ngulungu
examples:
  - name: only the rearmost hole is played
    steps:
      # a1 lifts 3: b1=4 c1=4 d1=4.
      - {legal: [a1], play: a1, board: "3 3 3 3 3 3 3 / 0 4 4 4 3 3 3", next: north}
      - {legal: [g2]}

  - name: a hole that is sown into changes hands, seeds and all
    from: {board: "0 0 0 2 1 1 2 / 0 0 0 0 3 1 2", next: south}
    steps:
      # e1 lifts 3: f1=2 g1=3 g2=3, which is now South's.
      - {play: e1, board: "0 0 0 2 1 1 3 / 0 0 0 0 0 2 3", owners: {g2: south}, next: north}
      - {legal: [f2]}

  - name: two lone seeds in front give another move
    from: {board: "0 0 0 2 0 0 0 / 0 3 1 0 0 0 0", next: south}
    steps:
      # b1 lifts 3: c1=2 d1=1 e1=1.
      - {play: b1, board: "0 0 0 2 0 0 0 / 0 0 2 1 1 0 0", next: south}

  - name: a player's last seed jumps to the next corner
    from: {board: "0 0 0 2 0 0 0 / 0 1 0 0 0 0 0", next: south}
    steps:
      - {play: b1, board: "0 0 0 2 0 0 0 / 0 0 0 0 0 0 1", next: north}
