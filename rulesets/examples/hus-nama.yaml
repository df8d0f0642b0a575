# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: hus-nama
examples:
  - name: each player makes a stylised opening
    steps:
      # South takes j1, the second right of the centre, and sows k2=3 l2=3.
      - {legal: [h1, j1, k1, i2], play: j1, board: "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 2 2 3 3 2 2 2 2 / 2 2 2 2 2 2 2 2 2 0 2 2 2 2 2 2", next: north}
      # North takes h3, next to the centre, and sows to North's right: g3=3 f3=3.
      - {legal: [i4, g4, f4, h3], play: h3, board: "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 3 3 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 2 2 3 3 2 2 2 2 / 2 2 2 2 2 2 2 2 2 0 2 2 2 2 2 2", next: south}

  - name: captured seeds are sown on from the capture
    from: {board: "0 2 0 0 2 0 0 0 0 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b3 and b4, and sows the 3: a2=1 a1=1 b1=1.
      - {play: d2, board: "0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 / 1 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0", captured: [0, 0], next: north}
