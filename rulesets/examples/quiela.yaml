# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: quiela
examples:
  - name: seeds are placed from the left
    steps:
      # The first seed may go into a1, or into the inner row.
      - {legal: [a1, a2, b2, c2, d2, e2, f2, g2], play: [a2, b2, a1]}
      # Two inner holes are used, and b1 now has fewer than a1.
      - {legal: [a1, b1]}

  - name: with only lone seeds left, there are no more relays
    from: {board: "2 0 0 0 0 0 0 / 0 0 1 0 0 0 0 / 0 0 0 1 0 0 0 / 1 1 0 0 0 0 0", next: south}
    steps:
      # a1 would fall on b1. d2 lifts 1: c2=1, which faces c3.
      - {legal: [b1, d2], play: d2, board: "2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 / 1 1 0 0 0 0 0", captured: [1, 0], next: north}
