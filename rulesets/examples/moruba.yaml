# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: moruba
examples:
  - name: any last seed in the inner row captures
    from: {board: "3 0 0 2 0 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 0 0 0 0 / 3 0 2 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=4. South takes a3 and a4, and does not relay.
      - {play: c2, board: "0 0 0 2 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0 / 4 1 0 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0", captured: [5, 0], next: north}

  - name: most captures win, not the last to move
    from: {board: "0 0 0 0 0 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0", captured: [10, 30], next: south}
    steps:
      # b2 lifts 1: a2=1. South takes the last seed of North, who has captured more.
      - {play: b2, captured: [11, 30], result: north}
