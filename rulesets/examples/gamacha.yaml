# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gamacha
examples:
  - name: the first move is a gift
    steps:
      # South's seventh hole goes whole into the empty hole opposite.
      - {legal: [g1], play: g1, board: "0 4 0 4 0 4 4 4 0 4 0 4 / 0 0 4 0 4 0 0 0 4 0 4 0", captured: [0, 0], next: north}

  - name: a sowing may not stop in an occupied hole at home
    from: {board: "0 0 5 0 0 0 0 0 0 0 0 2 / 1 1 0 0 0 0 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 would end in b1. b1 lifts 1: c1=1, and South takes c2.
      - {legal: [b1], play: b1, board: "0 0 0 0 0 0 0 0 0 0 0 2 / 1 0 1 0 0 0 0 0 0 0 0 0", captured: [5, 0], next: north}
