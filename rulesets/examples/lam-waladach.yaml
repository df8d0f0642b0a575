# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: lam-waladach
examples:
  - name: the stylised opening
    steps:
      # South takes 18, and sows from f2: North's holes reach 6 and South's 2, ending in a2.
      # a2 lifts 6: a1 ... f1=3. f1 lifts 3: f2=7 e2=7 d2=7.
      # d2 lifts 7: c2=7 b2=7 a2=1, then fours in a1 b1 c1 d1, all taken. South moves again.
      - {legal: [f1], play: f1, board: "1 7 7 0 7 7 / 0 0 0 0 3 0", captured: [16, 0], next: south}
      - {legal: [e1]}

  - name: a capture in passing gives another move
    from: {board: "2 2 0 0 0 3 / 2 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=4, taken; e2=1, which was empty.
      - {play: f1, board: "2 2 0 0 1 0 / 2 0 0 0 0 0", captured: [4, 0], next: south}
      # a1 lifts 2: b1=1 c1=1. Nothing is taken this time.
      - {play: a1, board: "2 2 0 0 1 0 / 0 1 1 0 0 0", captured: [4, 0], next: north}

  - name: four seeds more than half win a hole
    from: {board: "2 2 0 0 0 3 / 0 0 0 0 0 1", captured: [20, 20], next: south}
    steps:
      # f1 lifts 1: f2=4, taken, and with it the last four: 28 fills seven holes.
      - {play: f1, board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2, owners: {f2: south}}
