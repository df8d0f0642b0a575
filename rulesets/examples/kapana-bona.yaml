# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: kapana-bona
examples:
  - name: any pile is played, and sown from itself
    steps:
      # South takes c2, 8: c2=1 b2=9 a2=9 a1=9 b1=9 c1=9 c2=2 b2=10, and captures c2.
      - {legal: [a1, b1, c1, a2, b2, c2], play: c2, board: "9 10 0 / 9 9 9", captured: [2, 0], next: north}

  - name: every pile of 2, 4 or 6 is taken
    from: {board: "7 6 0 / 3 3 5", next: south}
    steps:
      # a1 lifts 3: a1=1 b1=4 c1=6. South takes those two, and b2, which was not sown.
      - {play: a1, board: "7 0 0 / 1 0 0", captured: [16, 0], next: north}
