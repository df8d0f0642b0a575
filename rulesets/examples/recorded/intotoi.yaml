# Random play recorded from Ludii 1.3.12.
ruleset: "intotoi:capture=empty"
examples:
  - name: random game 6
    from: {board: "4 0 1 1 3 0 3 3 0 3 3 1 / 1 4 0 1 4 4 1 3 3 0 1 4", captured: [0, 0], next: south}
    steps:
      - {legal: [f1, l1], play: f1, board: "4 0 1 1 3 0 3 3 0 0 3 1 / 1 4 0 1 4 0 2 4 4 1 1 4", captured: [3, 0], next: north}
      - {legal: [a2, c2, e2], play: a2, board: "0 0 1 1 3 0 3 3 0 0 3 1 / 2 5 1 0 5 1 2 4 4 1 1 4", captured: [3, 0], next: south}
      - {legal: [c1, i1, l1], play: l1, board: "0 0 1 1 3 0 3 3 1 1 4 2 / 2 5 1 0 5 1 2 4 4 1 1 0", captured: [3, 0], next: north}
      - {legal: [c2, e2], play: e2, board: "0 1 2 2 0 0 3 3 1 1 4 2 / 2 0 1 0 5 1 2 4 4 1 1 0", captured: [3, 5], next: south}
      - {legal: [c1, h1, i1, k1], play: h1, board: "0 1 2 2 0 0 3 3 1 1 4 0 / 2 0 1 0 5 1 2 0 5 2 2 1", captured: [5, 5], next: north}
      - {legal: [b2, c2, h2], play: h2, board: "0 1 2 2 1 1 4 0 1 1 4 0 / 2 0 1 0 0 1 2 0 5 2 2 1", captured: [5, 10], next: south}
      - {legal: [c1, i1, k1, l1], play: k1, board: "0 1 2 2 1 1 4 0 1 1 4 1 / 2 0 1 0 0 1 2 0 5 2 0 2", captured: [5, 10], next: north}
      - {legal: [b2, c2, i2], play: c2, board: "1 2 0 2 1 1 4 0 1 1 4 1 / 0 0 1 0 0 1 2 0 5 2 0 2", captured: [5, 12], next: south}
      - {legal: [c1, i1, l1], play: i1, board: "0 0 1 0 2 0 5 1 2 2 0 2 / 1 1 1 0 0 1 2 0 0 3 1 3", captured: [8, 12], next: north}
      - {legal: [c2, g2], play: g2, board: "0 1 2 1 3 1 0 1 2 2 0 2 / 1 0 1 0 0 1 2 0 0 3 1 3", captured: [8, 13], next: south}
      - {legal: [a1, c1, g1, j1, l1], play: j1, board: "1 0 3 0 0 0 1 2 0 3 1 0 / 0 1 0 1 1 1 2 0 0 0 2 4", captured: [12, 13], next: north}
      - {legal: [a2, c2, g2, h2], play: a2, board: "0 0 3 0 0 0 1 2 0 3 1 0 / 1 1 0 1 1 1 2 0 0 0 2 4", captured: [12, 13], next: south}
      - {legal: [b1, g1, k1, l1], play: k1, board: "0 0 3 0 0 0 1 2 0 3 1 1 / 1 1 0 1 1 1 2 0 0 0 0 5", captured: [12, 13], next: north}
      - {legal: [c2, g2, h2], play: c2, board: "1 1 0 0 0 0 1 2 0 3 1 1 / 0 2 1 1 1 1 2 0 0 0 0 5", captured: [12, 13], next: south}
      - {legal: [g1, l1], play: g1, board: "1 1 0 0 0 0 1 2 0 3 1 1 / 0 2 1 1 1 1 0 1 1 0 0 5", captured: [12, 13], next: north}
      - {legal: [a2, g2, h2], play: g2, board: "1 1 0 0 0 1 0 2 0 3 1 1 / 0 2 1 1 1 0 0 1 1 0 0 5", captured: [12, 14], next: south}
      - {legal: [e1, i1, l1], play: i1, board: "1 1 0 0 0 1 0 2 0 0 1 1 / 0 2 1 1 1 0 0 1 0 1 0 5", captured: [15, 14], next: north}
      - {legal: [a2, f2, k2], play: a2, board: "0 1 0 0 0 1 0 2 0 0 1 1 / 1 2 1 1 1 0 0 1 0 1 0 5", captured: [15, 14], next: south}
      - {legal: [e1, h1, j1, l1], play: l1, board: "0 1 0 0 1 2 1 0 1 1 2 2 / 1 2 1 1 1 0 0 1 0 1 0 0", captured: [15, 14], next: north}
      - {legal: [b2, e2, f2, i2], play: i2, board: "0 1 0 0 1 2 1 1 0 1 2 2 / 1 2 1 1 1 0 0 0 0 1 0 0", captured: [15, 15], next: south}
      - {legal: [e1, j1], play: e1, board: "0 1 0 0 1 0 1 1 0 1 2 2 / 1 2 1 1 0 1 0 0 0 1 0 0", captured: [17, 15], next: north}
      - {legal: [b2, e2, g2, j2, k2], play: e2, board: "0 1 0 1 0 0 1 1 0 1 2 2 / 1 2 1 0 0 1 0 0 0 1 0 0", captured: [17, 16], next: south}
      - {legal: [b1, c1, f1, j1], play: c1, board: "0 1 0 0 0 0 1 1 0 1 2 2 / 1 2 0 1 0 1 0 0 0 1 0 0", captured: [18, 16], next: north}
      - {legal: [b2, g2, j2, k2], play: b2, board: "1 0 0 0 0 0 1 1 0 1 2 2 / 0 2 0 1 0 1 0 0 0 1 0 0", captured: [18, 17], next: south}
      - {legal: [d1, f1, j1], play: d1, board: "1 0 0 0 0 0 1 1 0 1 2 2 / 0 2 0 0 1 1 0 0 0 1 0 0", captured: [18, 17], next: north}
