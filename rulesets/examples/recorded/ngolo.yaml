# Random play recorded from Ludii 1.3.12.
ruleset: "ngolo:forfeit=by-passing,again=stops"
examples:
  - name: random game 5
    steps:
      - {board: "2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1, i1, a2, b2, c2, d2, e2, f2, g2, h2, i2], play: d1, board: "2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2 / 2 2 2 0 3 3 2 2 2", captured: [0, 0], next: north}
      - {legal: [a3, b3, c3, d3, e3, f3, g3, h3, i3, a4, b4, c4, d4, e4, f4, g4, h4, i4], play: e3, board: "2 2 2 2 2 2 2 3 3 / 2 2 2 2 0 3 3 3 3 / 2 2 2 2 2 2 0 2 2 / 2 2 2 0 3 3 0 2 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, h1, i1, a2, b2, c2, d2, e2, f2, h2, i2], play: b2, board: "2 2 2 2 2 2 2 3 3 / 2 2 2 2 0 3 3 3 3 / 3 0 2 2 2 2 0 2 2 / 3 2 2 0 3 3 0 2 2", captured: [0, 0], next: north}
      - {legal: [a3, b3, c3, d3, f3, g3, h3, i3, a4, b4, c4, d4, e4, f4, g4, h4, i4], play: c4, board: "3 3 0 2 2 2 2 3 3 / 2 2 2 2 0 3 3 3 3 / 3 0 2 2 2 2 0 2 2 / 3 2 2 0 3 3 0 2 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, h1, i1, a2, c2, d2, e2, f2, h2, i2], play: e2, board: "3 3 0 2 2 2 2 3 3 / 2 2 2 2 0 3 3 3 3 / 3 0 3 3 0 2 0 2 2 / 3 2 2 0 3 3 0 2 2", captured: [0, 0], next: north}
      - {legal: [a3, b3, c3, d3, f3, g3, h3, i3, a4, b4, d4, e4, f4, g4, h4, i4], play: b4, board: "4 0 0 2 2 2 2 3 3 / 3 3 2 2 0 3 3 3 3 / 3 0 3 3 0 2 0 2 2 / 3 2 2 0 3 3 0 2 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, h1, i1, a2, c2, d2, f2, h2, i2], play: f2, board: "4 0 0 0 2 2 2 3 3 / 3 3 2 0 0 3 3 3 3 / 4 1 4 4 1 0 0 2 2 / 4 2 2 0 3 3 0 2 2", captured: [0, 0], next: north}
      - {legal: [a3, b3, c3, f3, g3, h3, i3, a4, e4, f4, g4, h4, i4], play: a3, board: "4 0 0 0 2 2 2 3 3 / 0 4 3 1 0 3 3 3 3 / 4 1 4 4 1 0 0 2 2 / 4 2 2 0 3 3 0 2 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, h1, i1, a2, b2, c2, d2, e2, h2, i2], play: e2, board: "4 0 0 0 2 2 2 3 3 / 0 4 3 1 0 3 3 3 3 / 4 1 4 5 0 0 0 2 2 / 4 2 2 0 3 3 0 2 2", captured: [0, 0], next: north}
      - {play: pass, result: south}
