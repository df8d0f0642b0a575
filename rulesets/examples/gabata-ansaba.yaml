# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gabata-ansaba
examples:
  - name: the race begins from the right-hand hole
    steps:
      - {legal: [f1], board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: south}

  - name: the capturing seed walks on and captures again
    from: {board: "1 4 2 0 0 0 / 1 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1 takes b2. The seed moves on: c1=1 takes c2. Then d1=1, which faces nothing.
      - {play: a1, board: "1 0 0 0 0 0 / 0 0 0 1 0 0", captured: [6, 0], next: north}

  - name: the loser spreads the remainder, and the winner copies
    from: {board: "0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [24, 11], next: south}
    steps:
      # a1 lifts 1: b1=1. North cannot move: 25 to 11. From the right North fills a2 b2 c2, and puts
      # one each in d2 and e2. South lays out 11 likewise and keeps 14.
      - {play: a1, board: "3 3 3 1 1 0 / 0 1 1 3 3 3", captured: [14, 0], next: north, round: 2}

  - name: one seed is too few to go on
    from: {board: "0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [34, 1], next: south}
    steps:
      # a1 lifts 1: b1=1. South takes it: 35 to 1.
      - {play: a1, result: south}
