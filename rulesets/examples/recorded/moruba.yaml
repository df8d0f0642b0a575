# Random play recorded from Ludii 1.3.12.
ruleset: "moruba"
examples:
  - name: random game 5
    steps:
      - {board: "4 4 4 4 4 4 4 4 4 4 4 4 / 4 4 4 4 4 4 4 4 4 4 4 4 / 4 4 4 4 4 4 4 4 4 4 4 4 / 4 4 4 4 4 4 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1, i1, j1, k1, l1, a2, b2, c2, d2, e2, f2, g2, h2, i2, j2, k2, l2], play: e2, board: "0 4 4 4 4 4 4 4 4 4 4 4 / 0 4 4 4 4 4 4 4 4 4 4 4 / 5 5 5 5 0 4 4 4 4 4 4 4 / 4 4 4 4 4 4 4 4 4 4 4 4", captured: [8, 0], next: north}
      - {legal: [b3, c3, d3, e3, f3, g3, h3, i3, j3, k3, l3, b4, c4, d4, e4, f4, g4, h4, i4, j4, k4, l4], play: c3, board: "0 4 4 4 4 4 4 4 4 4 4 4 / 0 4 0 5 5 5 5 4 4 4 4 4 / 5 5 5 5 0 4 0 4 4 4 4 4 / 4 4 4 4 4 4 0 4 4 4 4 4", captured: [8, 8], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, h1, i1, j1, k1, l1, a2, b2, c2, d2, f2, h2, i2, j2, k2, l2], play: b2, board: "0 4 4 4 4 4 4 4 4 4 4 4 / 0 4 0 5 5 5 5 4 4 4 4 4 / 6 0 5 5 0 4 0 4 4 4 4 4 / 5 5 5 5 4 4 0 4 4 4 4 4", captured: [8, 8], next: north}
      - {legal: [b3, d3, e3, f3, g3, h3, i3, j3, k3, l3, b4, c4, d4, e4, f4, g4, h4, i4, j4, k4, l4], play: b3, board: "0 4 4 4 4 4 4 4 4 4 4 4 / 0 0 1 6 6 6 5 4 4 4 4 4 / 6 0 5 5 0 0 0 4 4 4 4 4 / 5 5 5 5 4 0 0 4 4 4 4 4", captured: [8, 16], next: south}
      - {legal: [a1, b1, c1, d1, e1, h1, i1, j1, k1, l1, a2, c2, d2, h2, i2, j2, k2, l2], play: h2, board: "0 4 4 0 4 4 4 4 4 4 4 4 / 0 0 1 0 6 6 5 4 4 4 4 4 / 6 0 5 6 1 1 1 0 4 4 4 4 / 5 5 5 5 4 0 0 4 4 4 4 4", captured: [18, 16], next: north}
      - {legal: [c3, e3, f3, g3, h3, i3, j3, k3, l3, b4, c4, e4, f4, g4, h4, i4, j4, k4, l4], play: k4, board: "0 4 4 0 4 4 5 5 5 5 0 4 / 0 0 1 0 6 6 5 4 4 4 4 4 / 6 0 5 6 1 1 1 0 4 4 4 4 / 5 5 5 5 4 0 0 4 4 4 4 4", captured: [18, 16], next: south}
      - {legal: [a1, b1, c1, d1, e1, h1, i1, j1, k1, l1, a2, c2, d2, e2, f2, g2, i2, j2, k2, l2], play: e2, board: "0 4 4 0 4 4 5 5 5 5 0 4 / 0 0 1 0 6 6 5 4 4 4 4 4 / 6 0 5 7 0 1 1 0 4 4 4 4 / 5 5 5 5 4 0 0 4 4 4 4 4", captured: [18, 16], next: north}
      - {legal: [c3, e3, f3, g3, h3, i3, j3, k3, l3, b4, c4, e4, f4, g4, h4, i4, j4, l4], play: f3, board: "0 4 4 0 4 4 5 5 5 5 0 4 / 0 0 1 0 6 0 6 5 5 5 5 5 / 6 0 5 7 0 1 1 0 4 4 4 0 / 5 5 5 5 4 0 0 4 4 4 4 0", captured: [18, 24], next: south}
      - {legal: [a1, b1, c1, d1, e1, h1, i1, j1, k1, a2, c2, d2, f2, g2, i2, j2, k2], play: c1, board: "0 4 4 0 4 4 5 5 5 5 0 4 / 0 0 1 0 6 0 6 5 5 5 5 5 / 6 0 5 7 0 1 1 0 4 4 4 0 / 5 5 0 6 5 1 1 5 4 4 4 0", captured: [18, 24], next: north}
      - {legal: [c3, e3, g3, h3, i3, j3, k3, l3, b4, c4, e4, f4, g4, h4, i4, j4, l4], play: c3, board: "0 4 4 0 4 4 5 5 5 5 0 4 / 0 0 0 1 6 0 6 5 5 5 5 5 / 6 0 5 0 0 1 1 0 4 4 4 0 / 5 5 0 0 5 1 1 5 4 4 4 0", captured: [18, 37], next: south}
      - {legal: [a1, b1, e1, f1, g1, h1, i1, j1, k1, a2, c2, f2, g2, i2, j2, k2], play: f2, board: "0 4 4 0 0 4 5 5 5 5 0 4 / 0 0 0 1 0 0 6 5 5 5 5 5 / 6 0 5 0 1 0 1 0 4 4 4 0 / 5 5 0 0 5 1 1 5 4 4 4 0", captured: [28, 37], next: north}
      - {legal: [d3, g3, h3, i3, j3, k3, l3, b4, c4, f4, g4, h4, i4, j4, l4], play: g3, board: "0 4 4 0 0 4 5 5 5 5 0 5 / 0 0 0 1 0 0 0 6 6 6 6 6 / 6 0 5 0 1 0 1 0 4 4 4 0 / 5 5 0 0 5 1 1 5 4 4 4 0", captured: [28, 37], next: south}
      - {legal: [a1, b1, e1, f1, g1, h1, i1, j1, k1, a2, c2, e2, g2, i2, j2, k2], play: a1, board: "0 4 4 0 0 4 5 5 5 5 0 5 / 0 0 0 1 0 0 0 6 6 6 6 6 / 6 0 5 0 1 0 1 0 4 4 4 0 / 0 6 1 1 6 2 1 5 4 4 4 0", captured: [28, 37], next: north}
      - {legal: [d3, h3, i3, j3, k3, l3, b4, c4, f4, g4, h4, i4, j4, l4], play: l3, board: "0 4 4 0 0 4 6 6 6 6 1 6 / 0 0 0 1 0 0 0 6 6 6 6 0 / 6 0 5 0 1 0 1 0 4 4 4 0 / 0 6 1 1 6 2 1 5 4 4 4 0", captured: [28, 37], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1, h1, i1, j1, k1, a2, c2, e2, g2, i2, j2, k2], play: i1, board: "0 4 4 0 0 4 6 6 6 6 1 6 / 0 0 0 1 0 0 0 6 6 6 6 0 / 6 0 5 0 1 0 1 0 4 4 4 1 / 0 6 1 1 6 2 1 5 0 5 5 1", captured: [28, 37], next: north}
      - {legal: [d3, h3, i3, j3, k3, b4, c4, f4, g4, h4, i4, j4, k4, l4], play: j3, board: "0 4 4 0 0 4 6 6 7 7 2 7 / 0 0 0 1 0 0 0 6 6 0 7 1 / 6 0 5 0 1 0 1 0 4 4 4 1 / 0 6 1 1 6 2 1 5 0 5 5 1", captured: [28, 37], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1, h1, j1, k1, l1, a2, c2, e2, g2, i2, j2, k2, l2], play: g1, board: "0 4 4 0 0 4 6 6 7 7 2 7 / 0 0 0 1 0 0 0 6 6 0 7 1 / 6 0 5 0 1 0 1 0 4 4 4 1 / 0 6 1 1 6 2 0 6 0 5 5 1", captured: [28, 37], next: north}
      - {legal: [d3, h3, i3, k3, l3, b4, c4, f4, g4, h4, i4, j4, k4, l4], play: d3, board: "0 4 4 0 0 4 6 6 7 7 2 7 / 0 0 0 0 1 0 0 6 6 0 7 1 / 6 0 5 0 0 0 1 0 4 4 4 1 / 0 6 1 1 0 2 0 6 0 5 5 1", captured: [28, 44], next: south}
      - {legal: [b1, c1, d1, f1, h1, j1, k1, l1, a2, c2, g2, i2, j2, k2, l2], play: a2, board: "0 4 4 0 0 4 6 6 7 7 2 7 / 0 0 0 0 1 0 0 6 6 0 7 1 / 0 0 5 0 0 0 1 0 4 4 4 1 / 1 7 2 2 1 3 0 6 0 5 5 1", captured: [28, 44], next: north}
