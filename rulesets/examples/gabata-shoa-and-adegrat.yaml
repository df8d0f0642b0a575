# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gabata-shoa-and-adegrat
examples:
  - name: the stylised opening
    steps:
      # South holds a seed from f1, and moves one from f2 to e2, d2 to c2, b2 to a2, a1 to b1, c1 to
      # d1 and e1 to f1. The held seed makes f2=4.
      - {legal: [f1], play: f1, board: "5 3 5 3 5 4 / 3 5 3 5 3 4", captured: [0, 0], next: north, marks: {f2: south weg}}

  - name: a weg can be made at home
    from: {board: "1 0 0 0 0 0 / 1 3 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=4.
      - {play: a1, board: "1 0 0 0 0 0 / 0 4 0 0 0 0", captured: [0, 0], next: north, marks: {b1: south weg}}

  - name: the other player opens the next round
    from: {board: "0 0 0 0 0 3 / 0 0 0 0 0 1", captured: [23, 21], next: south}
    steps:
      # f1 lifts 1: f2=4, a weg. Nobody can move: 27 to 21. North's odd seed gives South seven
      # holes.
      - {play: f1, board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2, owners: {f2: south}}
      # North holds a seed from a2, and moves one from a1 to b1, c1 to d1, e1 to f1, f2 to e2, d2 to
      # c2 and b2 to a2. The held seed makes a1=4.
      - {legal: [a2], play: a2, board: "4 3 5 3 5 3 / 4 5 3 5 3 5", captured: [0, 0], next: south, marks: {a1: north weg}}
