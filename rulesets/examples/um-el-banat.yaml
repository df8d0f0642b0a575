# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: um-el-banat
examples:
  - name: a four at home is sown on, and one abroad is claimed
    from: {board: "1 0 0 0 0 3 / 0 1 3 0 0 0", captured: [0, 0], next: south}
    steps:
      # b1 lifts 1: c1=4. c1 lifts 4: d1=1 e1=1 f1=1 f2=4.
      - {play: b1, board: "1 0 0 0 0 4 / 0 0 0 1 1 1", captured: [0, 0], next: north, marks: {f2: south claimed}}

  - name: landing in the opponent's claimed hole takes two and moves again
    from: {board: "1 0 0 0 0 0 / 1 5 0 1 0 0", captured: [0, 0], next: south, marks: {b1: north claimed}}
    steps:
      # a1 lifts 1: b1=6, and South takes 2.
      - {legal: [a1, d1], play: a1, board: "1 0 0 0 0 0 / 0 4 0 1 0 0", captured: [2, 0], next: south}

  - name: three spare seeds borrow a fourth
    from: {board: "0 0 0 0 0 3 / 0 0 0 0 0 1", captured: [23, 21], next: south}
    steps:
      # f1 lifts 1: f2=4, claimed. Nobody can move: 27 to 21. North's odd seed gives South seven
      # holes.
      - {play: f1, board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2, owners: {f2: south}}
