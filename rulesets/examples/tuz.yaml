# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: tuz
examples:
  - name: the opening that makes a tuz
    steps:
      # South holds a seed from f1, and moves one from f2 to e2, d2 to c2, b2 to a2, a1 to b1, c1 to
      # d1 and e1 to f1. The held seed makes f2=4.
      - {legal: [f1], play: [f1, tuz], board: "5 3 5 3 5 4 / 3 5 3 5 3 4", captured: [0, 0], next: north, marks: {f2: south tuz}}
      - {legal: [a2, b2, c2, d2, e2]}

  - name: the opening without one
    steps:
      # One seed goes from f1 to f2, e2 to d2, c2 to b2, a2 to a1, b1 to c1 and d1 to e1.
      - {play: [f1, plain], board: "3 5 3 5 3 5 / 5 3 5 3 5 3", captured: [0, 0], next: north}

  - name: landing in the opponent's tuz takes two and moves again
    from: {board: "1 0 0 0 0 0 / 1 5 0 1 0 0", captured: [0, 0], next: south, marks: {b1: north tuz}}
    steps:
      # a1 lifts 1: b1=6, and South takes 2.
      - {legal: [a1, d1], play: a1, board: "1 0 0 0 0 0 / 0 4 0 1 0 0", captured: [2, 0], next: south}

  - name: lots decide a hole that each can half fill
    from: {board: "0 0 0 0 0 3 / 0 0 0 0 0 1", captured: [22, 22], next: south}
    steps:
      # f1 lifts 1: f2=4, a tuz. Nobody can move: 26 to 22. South wins the lot, and has 28.
      - {play: [f1, "lot:south"], board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2, owners: {f2: south}}
