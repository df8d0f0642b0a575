# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: qelat-beni-amir-mensa
examples:
  - name: the opponent's second hole can be claimed
    from: {board: "1 0 0 0 3 0 / 0 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=1 e2=4.
      - {play: f1, board: "1 0 0 0 4 1 / 0 0 0 0 0 0", captured: [0, 0], next: north, marks: {e2: south claimed}}
      - {legal: [a2, f2]}

  - name: one's own second hole cannot
    from: {board: "0 0 1 0 0 0 / 0 3 1 0 0 0", captured: [0, 0], next: south}
    steps:
      # c1 lifts 1, clockwise: b1=4.
      - {play: c1, board: "0 0 1 0 0 0 / 0 4 0 0 0 0", captured: [0, 0], next: north}
      # c2, on North's right, lifts 1: b2=1. South may still play b1.
      - {play: c2, board: "0 1 0 0 0 0 / 0 4 0 0 0 0", captured: [0, 0], next: south}
      - {legal: [b1]}
