# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: mankala
examples:
  - name: a run of six, four and two
    from: {board: "1 0 0 0 0 0 / 4 2 1 3 5 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 4: b1=3 c1=2 d1=4 e1=6. South takes e1, d1 and c1.
      - {play: a1, board: "1 0 0 0 0 0 / 0 3 0 0 0 0", captured: [12, 0], next: north}

  - name: eight is too many
    from: {board: "1 0 0 0 0 0 / 2 1 7 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=2 c1=8.
      - {play: a1, board: "1 0 0 0 0 0 / 0 2 8 0 0 0", captured: [0, 0], next: north}
