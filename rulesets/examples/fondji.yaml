# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: fondji
examples:
  - name: twos and threes are captured in the mover's own row
    from: {board: "0 0 2 0 0 0 / 3 4 1 2 0 1", captured: [0, 0], next: south}
    steps:
      # a1 lifts 3: b1=5 c1=2 d1=3. South takes d1 and c1.
      - {play: a1, board: "0 0 2 0 0 0 / 0 5 0 0 0 1", captured: [5, 0], next: north}

  - name: nothing is captured in the opponent's row
    from: {board: "0 0 0 0 1 2 / 1 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=3 e2=2.
      - {play: f1, board: "0 0 0 0 2 3 / 1 0 0 0 0 0", captured: [0, 0], next: north}
