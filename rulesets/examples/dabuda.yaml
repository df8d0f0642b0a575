# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: dabuda
examples:
  - name: the Afar begin from the four right-hand holes
    steps:
      - {legal: [g1, h1, i1, j1]}

  - name: at Damohoita only the last will do
    ruleset: "dabuda:opening=damohoita"
    steps:
      - {legal: [j1]}

  - name: a sowing may not stop in an occupied hole at home
    from: {board: "0 0 5 0 0 0 0 0 0 2 / 1 1 0 0 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 would end in b1. b1 lifts 1: c1=1, taken with c2.
      - {legal: [b1], play: b1, board: "0 0 0 0 0 0 0 0 0 2 / 1 0 0 0 0 0 0 0 0 0", captured: [6, 0], next: north}

  - name: facing nothing takes nothing
    from: {board: "0 0 0 0 0 0 0 0 0 2 / 0 1 0 0 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # b1 lifts 1: c1=1, and c2 is empty.
      - {play: b1, board: "0 0 0 0 0 0 0 0 0 2 / 0 0 1 0 0 0 0 0 0 0", captured: [0, 0], next: north}
