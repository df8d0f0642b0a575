# Random play recorded from Ludii 1.3.12.
ruleset: "gamacha"
examples:
  - name: random game 3
    from: {board: "0 4 1 5 1 5 0 4 0 4 0 4 / 0 0 0 0 4 0 0 0 4 0 4 0", captured: [0, 4], next: south}
    steps:
      - {legal: [i1, k1], play: k1, board: "1 5 0 6 0 6 1 5 1 0 1 5 / 0 0 0 0 4 0 0 0 4 0 0 1", captured: [0, 4], next: north}
      - {legal: [a2, b2, d2, f2, h2, k2], play: d2, board: "2 6 1 0 0 6 1 5 1 0 1 5 / 1 1 1 0 4 0 0 0 4 0 0 1", captured: [0, 4], next: south}
      - {legal: [c1, i1, l1], play: l1, board: "3 7 2 0 1 0 2 6 2 1 2 0 / 2 0 2 1 4 0 0 0 4 0 0 0", captured: [1, 4], next: north}
      - {legal: [a2, b2, e2], play: b2, board: "4 0 2 0 1 0 2 6 2 1 2 0 / 3 1 3 2 5 1 0 0 4 0 0 0", captured: [1, 4], next: south}
      - {legal: [e1, f1, i1], play: f1, board: "4 0 2 0 1 0 0 6 2 1 2 0 / 3 1 3 2 5 0 1 0 4 0 0 0", captured: [3, 4], next: north}
      - {legal: [a2, e2, h2, i2], play: e2, board: "4 0 2 1 0 0 0 6 2 1 2 0 / 3 1 3 0 5 0 1 0 4 0 0 0", captured: [3, 6], next: south}
      - {legal: [a1, c1, e1, g1, i1], play: e1, board: "4 0 2 1 0 0 0 6 2 0 2 0 / 3 1 3 0 0 1 2 1 5 1 0 0", captured: [4, 6], next: north}
      - {legal: [a2, h2, i2], play: a2, board: "0 0 2 1 0 0 0 6 2 0 2 0 / 4 2 4 1 0 1 2 1 5 1 0 0", captured: [4, 6], next: south}
      - {legal: [a1, d1, i1, j1], play: d1, board: "0 0 2 1 0 0 0 6 2 0 2 0 / 4 2 4 0 1 1 2 1 5 1 0 0", captured: [4, 6], next: north}
      - {legal: [c2, h2, i2], play: i2, board: "0 0 2 1 0 0 1 7 0 0 2 0 / 4 2 4 0 1 1 0 1 5 1 0 0", captured: [4, 8], next: south}
      - {legal: [b1, c1, f1, i1, j1], play: b1, board: "0 0 2 0 0 0 1 7 0 0 2 0 / 4 0 5 1 1 1 0 1 5 1 0 0", captured: [5, 8], next: north}
      - {legal: [c2, g2, h2, k2], play: h2, board: "1 1 3 1 1 1 2 0 0 0 2 0 / 0 0 5 1 1 1 0 1 5 1 0 0", captured: [5, 12], next: south}
      - {legal: [f1, i1, j1], play: j1, board: "1 1 3 1 1 1 2 0 0 0 0 0 / 0 0 5 1 1 1 0 1 5 0 1 0", captured: [7, 12], next: north}
      - {legal: [a2, c2], play: a2, board: "0 1 3 1 1 1 2 0 0 0 0 0 / 1 0 5 1 1 1 0 1 5 0 1 0", captured: [7, 12], next: south}
      - {legal: [a1, f1, i1, k1], play: a1, board: "0 0 3 1 1 1 2 0 0 0 0 0 / 0 1 5 1 1 1 0 1 5 0 1 0", captured: [8, 12], next: north}
      - {legal: [c2], play: c2, board: "1 1 0 1 1 1 2 0 0 0 0 0 / 1 1 5 1 1 1 0 1 5 0 1 0", captured: [8, 12], next: south}
      - {legal: [f1, i1, k1], play: f1, board: "1 1 0 1 1 1 0 0 0 0 0 0 / 1 1 5 1 1 0 1 1 5 0 1 0", captured: [10, 12], next: north}
      - {legal: [a2, d2], play: d2, board: "1 1 1 0 1 1 0 0 0 0 0 0 / 1 1 0 1 1 0 1 1 5 0 1 0", captured: [10, 17], next: south}
      - {legal: [b1, e1, i1, k1], play: b1, board: "1 1 0 0 1 1 0 0 0 0 0 0 / 1 0 1 1 1 0 1 1 5 0 1 0", captured: [11, 17], next: north}
      - {legal: [a2, e2], play: a2, board: "0 1 0 0 1 1 0 0 0 1 1 1 / 0 1 0 2 0 1 0 2 0 0 2 1", captured: [11, 18], next: south}
      - {legal: [b1, f1, h1, k1, l1], play: b1, board: "0 1 0 0 1 1 0 0 0 1 1 1 / 0 0 1 2 0 1 0 2 0 0 2 1", captured: [11, 18], next: north}
      - {legal: [b2, e2, j2], play: j2, board: "0 1 0 0 1 1 0 0 1 0 1 1 / 0 0 1 2 0 1 0 2 0 0 2 1", captured: [11, 18], next: south}
      - {legal: [f1, h1, k1, l1], play: f1, board: "0 1 0 0 1 1 0 0 1 0 1 1 / 0 0 1 2 0 0 1 2 0 0 2 1", captured: [11, 18], next: north}
      - {legal: [b2, e2, i2, k2], play: e2, board: "0 1 0 1 0 1 0 0 1 0 1 1 / 0 0 1 0 0 0 1 2 0 0 2 1", captured: [11, 20], next: south}
      - {legal: [c1, h1, k1, l1], play: c1, board: "0 1 0 0 0 1 0 0 1 0 1 1 / 0 0 0 1 0 0 1 2 0 0 2 1", captured: [12, 20], next: north}
