# Random play recorded from Ludii 1.3.12.
ruleset: "tsoro"
examples:
  - name: random game 5
    steps:
      - {board: "2 2 2 2 2 2 2 2 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 2 2 2 2 2 2 2 2", next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1], play: a1, board: "2 2 2 2 2 2 2 2 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 1 / 0 3 0 3 3 0 3 3", next: north}
      - {legal: [a4, b4, c4, d4, e4, f4, g4, h4], play: e4, board: "3 3 0 3 0 2 2 2 / 1 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 1 / 0 3 0 3 3 0 3 3", next: south}
      - {legal: [b1, d1, e1, g1, h1], play: g1, board: "3 3 0 3 0 2 2 2 / 1 0 0 0 0 0 0 0 / 0 0 0 0 0 0 1 2 / 0 3 0 3 3 0 0 4", next: north}
      - {legal: [a4, b4, d4, f4, g4, h4], play: b4, board: "4 0 0 3 0 2 2 2 / 2 1 0 0 0 0 0 0 / 0 0 0 0 0 0 1 2 / 0 3 0 3 3 0 0 4", next: south}
      - {legal: [b1, d1, e1, h1, h2], play: h1, board: "4 0 0 3 0 2 2 2 / 2 1 0 0 0 0 0 0 / 0 0 0 0 1 1 2 3 / 0 3 0 3 3 0 0 0", next: north}
      - {legal: [a3, a4, d4, f4, g4, h4], play: f4, board: "5 1 1 0 1 0 2 2 / 0 2 1 1 0 0 0 0 / 0 0 0 0 1 1 2 3 / 0 3 0 3 3 0 0 0", next: south}
      - {legal: [b1, d1, e1, g2, h2], play: g2, board: "5 1 0 0 1 0 2 2 / 0 2 0 1 0 0 0 0 / 0 0 1 1 0 2 0 3 / 0 3 0 3 3 0 0 0", next: north}
      - {legal: [b3, a4, g4, h4], play: a4, board: "0 1 0 0 1 0 2 2 / 1 3 1 2 1 0 0 0 / 0 0 1 1 0 2 0 3 / 0 3 0 3 3 0 0 0", next: south}
      - {legal: [b1, d1, e1, f2, h2], play: f2, board: "0 0 0 0 1 0 2 2 / 1 0 1 2 1 0 0 0 / 0 1 2 0 1 0 0 3 / 0 3 0 3 3 0 0 0", next: north}
      - {legal: [d3, g4, h4], play: g4, board: "0 0 1 1 0 1 0 2 / 1 0 1 2 1 0 0 0 / 0 1 2 0 1 0 0 3 / 0 3 0 3 3 0 0 0", next: south}
      - {legal: [b1, d1, e1, c2, h2], play: h2, board: "0 0 1 1 0 1 0 2 / 1 0 1 2 1 0 0 0 / 1 2 0 1 0 1 1 0 / 1 3 0 3 3 0 0 0", next: north}
      - {legal: [d3, h4], play: h4, board: "0 1 2 0 1 0 1 0 / 1 0 1 2 1 0 0 0 / 1 2 0 1 0 1 1 0 / 1 3 0 3 3 0 0 0", next: south}
      - {legal: [b1, d1, e1, b2], play: b1, board: "0 1 2 0 1 0 1 0 / 1 0 1 2 1 0 0 0 / 1 2 0 1 0 1 1 1 / 1 0 1 4 0 1 1 1", next: north}
      - {legal: [d3, c4], play: d3, board: "0 1 2 0 1 0 1 0 / 1 0 1 0 2 1 0 0 / 1 2 0 1 0 0 1 1 / 1 0 1 4 0 0 1 1", next: south}
      - {legal: [d1, b2], play: d1, board: "0 1 2 0 0 0 1 0 / 1 0 1 0 0 1 0 0 / 1 2 0 1 1 1 0 2 / 1 0 1 0 1 1 2 0", next: north}
      - {legal: [c4], play: c4, board: "1 2 0 0 0 0 1 0 / 1 0 1 0 0 1 0 0 / 1 2 0 1 1 1 0 2 / 1 0 1 0 1 1 2 0", next: south}
      - {legal: [g1, b2, h2], play: b2, board: "1 2 0 0 0 0 1 0 / 1 0 1 0 0 1 0 0 / 2 0 0 1 1 1 1 3 / 0 1 0 1 0 2 0 1", next: north}
      - {legal: [b4], play: b4, board: "2 0 0 0 0 0 1 0 / 0 1 0 1 1 1 0 0 / 2 0 0 1 0 1 1 3 / 0 1 0 1 0 2 0 1", next: south}
      - {legal: [f1, a2, h2], play: h2, board: "2 0 0 0 0 0 1 0 / 0 1 0 1 0 1 0 0 / 2 0 0 1 1 2 2 0 / 0 1 0 1 0 2 0 1", next: north}
