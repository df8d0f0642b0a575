# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: andot
examples:
  - name: a lone seed may claim at home but not abroad
    from: {board: "0 0 1 0 0 3 / 3 1 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # f1 would make four in f2. b1 lifts 1, clockwise: a1=4, an end hole.
      - {legal: [a1, b1], play: b1, board: "0 0 1 0 0 3 / 4 0 0 0 0 1", captured: [0, 0], next: north, marks: {a1: south claimed}}

  - name: a lone seed may not be sent straight back
    from: {board: "0 0 1 0 0 0 / 0 2 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # f1 lifts 1: f2=1. From f2 it would go clockwise, back to f1.
      - {play: f1, board: "0 0 1 0 0 1 / 0 2 0 0 0 0", captured: [0, 0], next: north}
      - {legal: [c2]}
