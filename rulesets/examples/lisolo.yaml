# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: lisolo
examples:
  - name: a capture ends the move
    from: {board: "0 2 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b3 and b4.
      - {play: d2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 2 1 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [3, 0], next: north}

  - name: with one hole across empty, the move relays
    from: {board: "0 2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. b2 lifts 2: a2=1 a1=1.
      - {play: d2, board: "0 2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 1 0 0 0 0 0 / 1 0 0 0 0 0 0 0", captured: [0, 0], next: north}
