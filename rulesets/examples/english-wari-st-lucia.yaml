# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: english-wari-st-lucia
examples:
  - name: an opening move may heap one hole on the next
    steps:
      # The 4 seeds of a1 go to b1.
      - {play: [a1, heap], board: "4 4 4 4 4 4 / 0 8 4 4 4 4", captured: [0, 0], next: north}
      # f2 lifts 4: e2=5 d2=5 c2=5 b2=5.
      - {play: [f2, sow], board: "4 5 5 5 5 0 / 0 8 4 4 4 4", captured: [0, 0], next: south}

  - name: singles stay, and fours are captured in both rows
    from: {board: "2 0 0 0 0 3 / 1 0 0 0 2 3", captured: [0, 0], next: south}
    steps:
      # e1 lifts 2: f1=4 f2=4. South takes both.
      - {legal: [e1, f1], play: e1, board: "2 0 0 0 0 0 / 1 0 0 0 0 0", captured: [8, 0], next: north}
