# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: waache-waledat
examples:
  - name: no four is captured on the first turn
    steps:
      # a1 lifts 3, clockwise: a2=4 b2=4 c2=4. c2 lifts 4: d2=4 e2=4 f2=4 f1=4. f1 lifts 4: e1=4
      # d1=4 c1=4 b1=4. b1 lifts 4: a1=1 a2=5 b2=5 c2=1.
      - {play: a1, board: "5 5 1 4 4 4 / 1 0 4 4 4 0", captured: [0, 0], next: north}

  - name: North's left sows clockwise too, and a four gives another move
    from: {board: "1 0 0 0 0 1 / 1 0 0 0 0 3", captured: [0, 0], next: north}
    steps:
      # f2, on North's left, lifts 1: f1=4, taken.
      - {play: f2, board: "1 0 0 0 0 0 / 1 0 0 0 0 0", captured: [0, 4], next: north}
