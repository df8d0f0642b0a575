# Random play recorded from Ludii 1.3.12.
ruleset: "tsoro-baia"
examples:
  - name: random game 5
    steps:
      - {board: "2 2 2 2 2 2 2 2 2 2 2 2 0 / 2 2 2 2 2 2 2 2 2 2 2 1 0 / 0 1 2 2 2 2 2 2 2 2 2 2 2 / 0 2 2 2 2 2 2 2 2 2 2 2 2", captured: [0, 0], next: south}
      - {legal: [c2], play: c2, board: "0 2 0 2 2 0 2 2 0 0 2 2 0 / 0 2 2 2 2 2 2 2 2 2 2 0 0 / 1 2 0 2 2 2 2 2 2 2 2 2 2 / 0 2 2 2 2 2 2 2 2 2 2 2 2", captured: [13, 0], next: north}
      - {legal: [k3], play: k3, board: "0 2 0 2 2 0 2 2 0 0 2 2 0 / 0 2 2 2 2 2 2 2 2 2 0 1 1 / 1 2 0 2 0 2 2 2 2 2 2 2 0 / 0 0 2 0 0 2 2 2 0 2 2 2 0", captured: [13, 14], next: south}
      - {legal: [c1, f1, j1, b2, d2, l2], play: d2, board: "0 2 0 2 2 0 2 2 0 0 2 2 0 / 0 2 2 2 2 2 2 2 2 2 0 1 1 / 2 0 1 0 0 2 2 2 2 2 2 2 0 / 1 1 2 0 0 2 2 2 0 2 2 2 0", captured: [13, 14], next: north}
      - {legal: [b3, l3, b4, e4, h4, l4], play: h4, board: "0 2 0 2 2 1 3 0 0 0 2 2 0 / 0 2 2 2 2 2 2 2 2 2 0 1 1 / 2 0 1 0 0 2 2 2 2 2 2 2 0 / 1 1 2 0 0 2 2 2 0 2 2 2 0", captured: [13, 14], next: south}
      - {legal: [f1, j1, a2, c2, l2], play: f1, board: "0 2 0 2 2 1 0 0 0 0 2 2 0 / 0 2 2 2 2 2 2 0 2 2 0 0 0 / 2 0 1 0 0 2 2 2 2 2 2 2 1 / 1 1 2 0 0 0 3 0 1 3 0 3 1", captured: [20, 14], next: north}
      - {legal: [b3, i3, b4, f4, l4], play: b4, board: "1 0 0 2 2 1 0 0 0 0 2 2 0 / 1 2 2 2 2 2 2 0 2 2 0 0 0 / 0 0 1 0 0 2 2 2 0 2 2 2 1 / 0 0 2 0 0 0 3 0 1 0 0 3 1", captured: [20, 23], next: south}
      - {legal: [c1, g1, i1, l1, c2, h2], play: l1, board: "1 0 0 2 0 0 0 0 0 0 2 2 0 / 1 2 2 2 2 2 2 0 0 2 0 0 0 / 0 0 1 0 0 2 2 2 1 3 3 0 2 / 0 0 2 0 0 0 3 0 1 0 0 0 2", captured: [25, 23], next: north}
      - {legal: [j3, a4, d4, l4], play: l4, board: "1 0 0 2 0 0 0 0 0 1 3 0 0 / 1 2 2 2 2 2 2 0 0 2 0 0 0 / 0 0 1 0 0 2 2 2 1 3 3 0 2 / 0 0 2 0 0 0 3 0 1 0 0 0 2", captured: [25, 23], next: south}
      - {legal: [c1, g1, i1, m1, c2, k2], play: k2, board: "0 0 0 2 0 0 0 0 0 0 3 0 0 / 1 2 2 2 0 2 2 0 0 2 0 0 0 / 0 0 1 0 1 3 3 0 2 4 0 0 2 / 0 0 2 0 0 0 3 0 1 0 0 0 2", captured: [29, 23], next: north}
      - {legal: [a3, f3, j3, d4, k4], play: f3, board: "0 0 0 2 0 0 0 0 0 0 3 0 0 / 1 2 2 2 0 0 3 1 0 2 0 0 0 / 0 0 1 0 1 3 3 0 2 4 0 0 2 / 0 0 2 0 0 0 3 0 1 0 0 0 2", captured: [29, 23], next: south}
      - {legal: [c1, g1, i1, m1, c2, g2, j2], play: j2, board: "0 0 0 2 0 0 0 0 0 0 0 0 0 / 0 0 2 2 0 0 3 1 0 2 0 0 0 / 0 1 2 1 2 0 4 1 3 0 0 0 2 / 0 0 2 0 0 0 3 0 1 0 0 0 2", captured: [35, 23], next: north}
      - {legal: [c3, g3, j3, d4], play: g3, board: "0 0 0 2 0 0 0 0 0 0 0 0 0 / 0 0 2 2 0 0 0 2 1 0 1 1 1 / 0 1 2 0 2 0 4 0 3 0 0 0 0 / 0 0 2 0 0 0 3 0 1 0 0 0 0", captured: [35, 29], next: south}
      - {legal: [c1, g1, i1, c2, e2, g2, i2], play: i1, board: "0 0 0 2 0 0 0 0 0 0 0 0 0 / 0 0 2 2 0 0 0 2 1 0 1 1 1 / 0 1 2 0 2 0 4 0 3 0 0 0 0 / 0 0 2 0 0 0 3 0 0 1 0 0 0", captured: [35, 29], next: north}
      - {legal: [c3, h3, k3, d4], play: c3, board: "0 0 0 2 0 0 0 0 0 0 0 0 0 / 0 0 0 3 1 0 0 2 1 0 1 1 1 / 0 1 2 0 0 0 4 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 0 1 0 0 0", captured: [35, 37], next: south}
      - {legal: [c1, j1, c2, g2], play: c2, board: "0 0 0 2 0 0 0 0 0 0 0 0 0 / 0 0 0 3 1 0 0 2 1 0 1 1 1 / 1 2 0 0 0 0 4 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 0 1 0 0 0", captured: [35, 37], next: north}
      - {legal: [d3, h3, k3, d4], play: k3, board: "0 0 0 2 0 0 0 0 0 0 0 0 1 / 0 0 0 3 1 0 0 2 1 0 0 0 2 / 1 2 0 0 0 0 4 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 0 1 0 0 0", captured: [35, 37], next: south}
      - {legal: [c1, j1, b2, g2], play: c1, board: "0 0 0 2 0 0 0 0 0 0 0 0 1 / 0 0 0 3 1 0 0 2 1 0 0 0 2 / 1 2 0 0 0 0 4 0 0 0 0 0 0 / 0 0 0 1 1 0 0 0 0 1 0 0 0", captured: [35, 37], next: north}
      - {legal: [d3, h3, m3, d4], play: h3, board: "0 0 0 2 0 0 0 0 0 0 0 0 1 / 0 0 0 3 1 0 0 0 2 1 0 0 2 / 1 2 0 0 0 0 4 0 0 0 0 0 0 / 0 0 0 1 1 0 0 0 0 1 0 0 0", captured: [35, 37], next: south}
      - {legal: [d1, j1, b2, g2], play: b2, board: "0 0 0 2 0 0 0 0 0 0 0 0 1 / 0 0 0 3 1 0 0 0 2 1 0 0 2 / 2 0 0 0 0 0 4 0 0 0 0 0 0 / 1 0 0 1 1 0 0 0 0 1 0 0 0", captured: [35, 37], next: north}
