# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: muvalavala-luena
examples:
  - name: the first move is from the inner row
    steps:
      # South may not begin in row 1.
      - {legal: [a2, b2, c2, d2, e2, f2]}

  - name: sowing is clockwise
    from: {board: "0 0 2 0 0 1 / 0 0 1 0 0 0 / 2 0 0 0 0 0 / 0 0 0 0 0 0", next: south}
    steps:
      # a2 lifts 2: b2=1 c2=1. South takes c3 and c4.
      - {play: a2, board: "0 0 0 0 0 1 / 0 0 0 0 0 0 / 0 1 1 0 0 0 / 0 0 0 0 0 0", captured: [3, 0], next: north}
