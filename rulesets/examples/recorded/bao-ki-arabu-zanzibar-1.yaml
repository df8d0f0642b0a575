# Random play recorded from Ludii 1.3.12.
ruleset: "bao-ki-arabu-zanzibar-1"
examples:
  - name: random game 3
    steps:
      - {board: "3 3 3 3 3 3 3 3 / 3 3 3 3 3 3 3 3 / 3 3 3 3 3 3 3 3 / 3 3 3 3 3 3 3 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1, a2, b2, c2, d2, e2, f2, g2, h2], play: e1, board: "3 3 3 3 3 3 3 3 / 3 3 3 3 3 3 3 3 / 0 4 4 4 0 4 4 4 / 4 4 4 0 1 5 5 1", captured: [0, 0], next: north}
      - {legal: [a3, b3, c3, d3, e3, f3, g3, h3, a4, b4, c4, d4, e4, f4, g4, h4], play: c3, board: "1 4 4 4 0 4 4 4 / 5 5 1 0 4 4 4 0 / 0 4 4 4 0 4 4 4 / 4 4 4 0 1 5 5 1", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, g1, h1, b2, c2, d2, f2, g2, h2], play: f2, board: "1 4 4 4 0 4 4 4 / 5 5 1 0 0 4 4 0 / 1 5 5 5 1 0 5 5 / 0 5 5 1 2 6 0 2", captured: [4, 0], next: north}
      - {legal: [a3, b3, c3, f3, g3, a4, b4, c4, d4, f4, g4, h4], play: g3, board: "1 6 6 6 2 1 0 6 / 6 0 2 1 1 5 1 0 / 1 5 5 5 1 0 5 5 / 0 5 5 1 2 6 0 2", captured: [4, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1, h1, a2, b2, c2, d2, e2, g2, h2], play: c2, board: "1 6 0 6 2 1 0 6 / 6 0 0 1 1 5 1 0 / 4 8 1 1 0 3 8 2 / 0 8 0 4 5 1 3 0", captured: [12, 0], next: north}
      - {legal: [a3, d3, e3, f3, g3, a4, b4, d4, e4, f4, h4], play: e3, board: "1 6 0 6 2 1 0 6 / 6 1 1 0 0 5 1 0 / 4 0 1 1 0 3 8 2 / 0 0 0 4 5 1 3 0", captured: [12, 16], next: south}
      - {legal: [d1, e1, f1, g1, a2, c2, d2, f2, g2, h2], play: f2, board: "1 6 0 6 2 0 0 6 / 6 1 1 0 0 0 1 0 / 0 1 0 2 1 1 9 3 / 1 1 1 5 0 2 4 1", captured: [18, 16], next: north}
      - {legal: [a3, b3, c3, g3, a4, b4, d4, e4, h4], play: a4, board: "0 6 0 6 2 0 0 6 / 0 2 2 1 1 1 2 1 / 0 1 0 2 1 1 9 0 / 1 1 1 5 0 2 4 0", captured: [18, 20], next: south}
      - {legal: [a1, b1, c1, d1, f1, g1, b2, d2, e2, f2, g2], play: g2, board: "0 6 0 6 2 0 0 6 / 0 2 2 1 1 1 0 1 / 1 0 1 0 2 2 1 1 / 0 2 2 6 1 3 5 1", captured: [20, 20], next: north}
      - {legal: [b3, c3, d3, e3, f3, h3, b4, d4, e4, h4], play: d3, board: "1 6 0 6 2 0 0 6 / 1 3 0 0 1 1 0 1 / 1 0 1 0 2 2 1 1 / 0 2 2 6 1 3 5 1", captured: [20, 20], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1, h1, a2, c2, e2, f2, g2, h2], play: c2, board: "1 0 0 6 2 0 0 6 / 1 0 0 0 1 1 0 1 / 1 1 0 0 2 2 1 1 / 0 2 2 6 1 3 5 1", captured: [29, 20], next: north}
      - {legal: [a3, e3, f3, h3, a4, d4, e4, h4], play: h4, board: "1 0 0 6 2 0 0 0 / 1 0 1 1 2 2 1 2 / 1 1 0 0 2 2 1 1 / 0 2 0 6 1 3 5 1", captured: [29, 22], next: south}
      - {legal: [b1, d1, e1, f1, g1, h1, a2, b2, e2, f2, g2, h2], play: a2, board: "1 0 0 0 2 0 0 0 / 1 0 1 0 2 2 1 2 / 0 0 1 1 2 2 1 1 / 0 2 0 6 1 3 5 1", captured: [36, 22], next: north}
      - {legal: [a3, c3, e3, f3, g3, h3, a4, e4], play: h3, board: "1 0 0 0 2 0 1 1 / 1 0 1 0 2 2 1 0 / 0 0 1 1 2 2 1 1 / 0 2 0 6 1 3 5 1", captured: [36, 22], next: south}
      - {legal: [b1, d1, e1, f1, g1, h1, c2, d2, e2, f2, g2, h2], play: h1, board: "0 0 0 0 2 0 1 1 / 0 0 1 0 2 2 1 0 / 1 1 0 2 3 0 2 0 / 0 2 0 6 1 3 5 0", captured: [38, 22], next: north}
      - {legal: [c3, e3, f3, g3, e4, g4, h4], play: g3, board: "0 0 0 0 2 0 1 1 / 1 1 0 1 3 0 0 0 / 0 1 0 2 3 0 2 0 / 0 2 0 6 1 3 5 0", captured: [38, 23], next: south}
      - {legal: [b1, d1, e1, f1, g1, b2, d2, e2, g2], play: e1, board: "0 0 0 0 2 0 1 1 / 1 1 0 1 3 0 0 0 / 2 0 2 1 0 2 1 2 / 0 4 2 1 1 4 1 2", captured: [38, 23], next: north}
      - {legal: [a3, b3, d3, e3, e4, g4, h4], play: g4, board: "0 0 0 0 2 0 0 0 / 1 1 0 1 3 0 1 1 / 2 0 2 1 0 2 0 2 / 0 4 2 1 1 4 0 2", captured: [38, 25], next: south}
      - {legal: [b1, c1, d1, e1, f1, h1, a2, c2, d2, f2, h2], play: c2, board: "0 0 0 0 0 0 0 0 / 1 1 0 1 0 0 1 1 / 2 0 0 2 1 2 0 2 / 0 4 2 1 1 4 0 2", captured: [43, 25], next: north}
