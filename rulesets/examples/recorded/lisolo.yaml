# Random play recorded from Ludii 1.3.12.
ruleset: "lisolo:capture=either"
examples:
  - name: random game 6
    from: {board: "2 2 2 2 2 2 2 3 / 2 2 2 2 2 2 2 1 / 2 2 1 2 2 2 2 2 / 2 2 2 3 2 2 2 2", next: south}
    steps:
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1, a2, b2, c2, d2, e2, f2, g2, h2], play: d2, board: "2 0 2 2 2 2 2 3 / 2 0 2 2 2 2 2 1 / 2 3 2 0 2 2 2 2 / 2 2 2 3 2 2 2 2", next: north}
      - {legal: [a3, c3, d3, e3, f3, g3, h3, a4, c4, d4, e4, f4, g4, h4], play: g3, board: "0 1 3 0 3 3 3 0 / 3 1 3 2 2 2 0 2 / 2 3 0 0 2 2 2 2 / 2 2 0 3 2 2 2 2", next: south}
      - {legal: [a1, b1, d1, e1, f1, g1, h1, a2, b2, e2, f2, g2, h2], play: b2, board: "0 1 3 0 3 0 3 0 / 3 1 3 2 2 0 0 2 / 3 0 0 0 2 3 3 3 / 3 0 1 4 0 3 3 0", next: north}
      - {legal: [a3, b3, c3, d3, e3, h3, b4, c4, e4, g4], play: d3, board: "0 1 3 0 3 0 3 0 / 3 1 3 0 3 1 0 2 / 3 0 0 0 2 3 3 3 / 3 0 1 4 0 3 3 0", next: south}
      - {legal: [a1, c1, d1, f1, g1, a2, e2, f2, g2, h2], play: e2, board: "0 1 3 0 3 0 3 0 / 3 1 3 0 3 1 0 2 / 3 0 1 1 0 3 3 3 / 3 0 1 4 0 3 3 0", next: north}
      - {legal: [a3, b3, c3, e3, f3, h3, b4, c4, e4, g4], play: g4, board: "0 1 3 1 4 1 0 0 / 3 1 3 0 3 1 0 2 / 3 0 1 1 0 3 3 3 / 3 0 1 4 0 3 3 0", next: south}
      - {legal: [a1, c1, d1, f1, g1, a2, c2, d2, f2, g2, h2], play: a1, board: "0 1 3 1 4 1 0 0 / 3 1 3 0 3 1 0 0 / 3 0 1 1 0 3 3 4 / 0 1 2 0 1 4 4 1", next: north}
      - {legal: [a3, b3, c3, e3, f3, b4, c4, d4, e4, f4], play: d4, board: "1 2 0 0 4 1 0 0 / 4 2 3 0 3 1 0 0 / 3 0 1 1 0 3 3 4 / 0 0 2 0 1 4 4 1", next: south}
      - {legal: [c1, e1, f1, g1, h1, a2, c2, d2, f2, g2, h2], play: h2, board: "1 2 0 0 4 1 0 0 / 4 2 3 0 3 1 0 0 / 3 1 2 0 1 4 4 0 / 0 0 2 0 1 4 4 1", next: north}
      - {legal: [a3, b3, c3, e3, f3, a4, b4, e4, f4], play: e3, board: "1 2 0 0 4 1 0 0 / 4 2 3 0 0 2 1 1 / 3 1 2 0 1 4 4 0 / 0 0 2 0 1 4 4 1", next: south}
      - {legal: [c1, e1, f1, g1, h1, a2, b2, c2, e2, f2, g2], play: g1, board: "1 2 0 0 4 0 0 0 / 4 2 3 0 0 0 1 1 / 3 1 2 0 1 5 5 1 / 0 0 2 0 1 4 0 2", next: north}
      - {legal: [a3, b3, c3, g3, h3, a4, b4, e4], play: e4, board: "0 3 1 1 0 0 0 0 / 5 3 3 0 0 0 1 1 / 3 0 2 0 1 5 5 1 / 0 0 2 0 1 4 0 2", next: south}
      - {legal: [c1, e1, f1, h1, a2, c2, e2, f2, g2, h2], play: f2, board: "0 3 1 1 0 0 0 0 / 0 3 3 0 0 0 1 1 / 4 1 3 1 2 0 5 1 / 0 0 2 0 1 4 0 2", next: north}
      - {legal: [b3, c3, g3, h3, b4, c4, d4], play: d4, board: "1 4 0 0 0 0 0 0 / 0 3 3 0 0 0 1 1 / 4 1 3 1 2 0 5 1 / 0 0 2 0 1 4 0 2", next: south}
      - {legal: [c1, e1, f1, h1, a2, b2, c2, d2, e2, g2, h2], play: e2, board: "1 4 0 0 0 0 0 0 / 0 3 0 0 0 0 1 1 / 4 1 4 2 0 0 5 1 / 0 0 2 0 1 4 0 2", next: north}
      - {legal: [b3, g3, h3, a4, b4], play: a4, board: "0 4 0 0 0 0 0 0 / 1 3 0 0 0 0 1 1 / 4 1 4 2 0 0 5 1 / 0 0 2 0 1 4 0 2", next: south}
      - {legal: [c1, e1, f1, h1, a2, b2, c2, d2, g2, h2], play: d2, board: "0 0 0 0 0 0 0 0 / 1 0 0 0 0 0 1 1 / 4 2 5 0 0 0 5 1 / 0 0 2 0 1 4 0 2", next: north}
      - {legal: [a3, g3, h3], play: h3, board: "0 0 0 0 0 0 0 1 / 1 0 0 0 0 0 1 0 / 4 2 5 0 0 0 5 1 / 0 0 2 0 1 4 0 2", next: south}
      - {legal: [c1, e1, f1, h1, a2, b2, c2, g2, h2], play: b2, board: "0 0 0 0 0 0 0 1 / 1 0 0 0 0 0 1 0 / 5 0 5 0 0 0 5 1 / 1 0 2 0 1 4 0 2", next: north}
