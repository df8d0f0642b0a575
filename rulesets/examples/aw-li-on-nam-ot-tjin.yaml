# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: aw-li-on-nam-ot-tjin
examples:
  - name: making three makes a fish, and singles stay
    from: {board: "2 0 0 0 0 0 0 0 0 / 2 1 2 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=2 c1=3, taken.
      - {legal: [a1, c1], play: a1, board: "2 0 0 0 0 0 0 0 0 / 0 2 0 0 0 0 0 0 0", captured: [3, 0], next: north}

  - name: with only singles on both sides the game is played again
    from: {board: "1 0 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 0", captured: [30, 21], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=1.
      - {play: a1, board: "3 3 3 3 3 3 3 3 3 / 3 3 3 3 3 3 3 3 3", captured: [0, 0], next: north, round: 2}
