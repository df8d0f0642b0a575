# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: selus-massawa
examples:
  - name: taking from one's own claimed hole gives another move
    from: {board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 1 5 0 1 0 0", captured: [0, 0], next: south, marks: {b1: south claimed}}
    steps:
      # a1 lifts 1: b1=6, and South takes 2.
      - {legal: [a1, d1], play: a1, board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 0 4 0 1 0 0", captured: [2, 0], next: south}

  - name: taking from the opponent's does not
    from: {board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 1 5 0 1 0 0", captured: [0, 0], next: south, marks: {b1: north claimed}}
    steps:
      # a1 lifts 1: b1=6, and South takes 2.
      - {play: a1, board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 0 4 0 1 0 0", captured: [2, 0], next: north}

  - name: nothing is taken from one's own left-hand hole
    from: {board: "0 0 0 0 0 0 / 0 0 0 10 0 0 / 4 0 0 0 0 0", captured: [0, 0], next: south, marks: {a1: south claimed}}
    steps:
      # d2 lifts 10: one in each of f3 ... a3 and a2 b2 c2, then a1=5.
      - {play: d2, board: "1 1 1 1 1 1 / 1 1 1 0 0 0 / 5 0 0 0 0 0", captured: [0, 0], next: north}

  - name: the opponent's left-hand hole gives another move
    from: {board: "1 0 0 0 0 4 / 0 0 0 1 0 0 / 1 0 0 0 0 0", captured: [0, 0], next: south, marks: {f3: north claimed}}
    steps:
      # d2 lifts 1: f3=5, and South takes 2.
      - {play: d2, board: "1 0 0 0 0 3 / 0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [2, 0], next: south}

  - name: two spare seeds win a hole
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 0 / 1 3 0 0 0 0", captured: [25, 25], next: south}
    steps:
      # a1 lifts 1: b1=4, claimed. Nobody can move. South's 29 is nine holes and 2 over; North's odd
      # seed makes ten.
      - {play: a1, board: "3 3 3 3 3 3 / 3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: north, round: 2, owners: {f3: south}}
