# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: tsoro-baia
examples:
  - name: the opening takes a column and five holes
    steps:
      # c2 lifts 2: b2=2 a2=1. South takes a3 and a4, then b4 to f4: 14 seeds.
      - {legal: [c2], play: [c2, b4, c4, d4, e4, f4], captured: [14, 0], next: north}

  - name: a move follows an empty hole, and a lone seed captures nothing
    from: {board: "0 0 0 0 0 0 0 0 0 0 0 0 0 / 0 2 0 0 0 0 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 0 0 0 0 0 / 2 2 0 0 0 0 0 0 0 0 0 0 0", next: south}
    steps:
      # b1 follows an occupied hole. c2 lifts 1: b2=1, and b3 is safe.
      - {legal: [a1, c2], play: c2, board: "0 0 0 0 0 0 0 0 0 0 0 0 0 / 0 2 0 0 0 0 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0 0 0 0 0 0 / 2 2 0 0 0 0 0 0 0 0 0 0 0", captured: [0, 0], next: north}
