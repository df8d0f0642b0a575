# Random play recorded from Ludii 1.3.12.
ruleset: motiq
examples:
  - name: random game 6
    steps:
      - {board: "4 4 4 4 4 4 4 / 4 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "5 5 5 0 5 5 5 / 5 0 5 5 5 5 1", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2, g2], play: c2, board: "8 8 2 2 7 1 0 / 1 2 1 7 7 7 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "16 4 6 1 1 3 6 / 0 0 0 1 2 0 0", captured: [16, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: f2, board: "18 6 1 3 3 1 0 / 0 2 0 3 1 1 1", captured: [16, 0], next: south}
      - {legal: [b1, d1, e1, f1, g1], play: g1, board: "18 6 1 3 3 1 1 / 0 2 0 3 1 1 0", captured: [16, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: a2, board: "2 8 0 5 5 0 3 / 0 5 3 1 3 3 2", captured: [16, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1], play: e1, board: "2 8 0 5 5 0 0 / 0 5 3 1 0 4 3", captured: [20, 0], next: north}
      - {legal: [a2, b2, d2, e2], play: d2, board: "3 9 1 0 5 0 1 / 1 0 4 2 1 5 4", captured: [20, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1], play: g1, board: "3 9 1 1 6 1 2 / 1 0 4 2 1 5 0", captured: [20, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: e2, board: "4 10 2 2 0 1 2 / 2 1 4 2 1 5 0", captured: [20, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "5 11 1 4 2 0 4 / 0 2 5 0 1 1 0", captured: [20, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, g2], play: c2, board: "7 1 1 1 4 0 6 / 2 0 0 2 3 3 2", captured: [20, 4], next: south}
      - {legal: [a1, d1, e1, f1, g1], play: d1, board: "7 1 1 1 4 1 7 / 2 0 0 0 4 0 0", captured: [24, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: d2, board: "1 3 1 1 5 2 1 / 4 0 2 0 6 0 2", captured: [24, 4], next: south}
      - {legal: [a1, c1, e1, g1], play: g1, board: "0 4 0 2 6 0 2 / 5 1 2 0 6 0 0", captured: [24, 4], next: north}
      - {legal: [b2, d2, e2, g2], play: g2, board: "1 5 1 3 0 1 0 / 6 2 0 1 7 1 0", captured: [24, 4], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "1 5 1 3 0 1 0 / 6 2 0 1 7 0 1", captured: [24, 4], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: f2, board: "1 5 1 3 1 0 0 / 6 2 0 1 7 0 1", captured: [24, 4], next: south}
      - {legal: [a1, b1, d1, e1, g1], play: e1, board: "0 6 0 4 2 1 1 / 7 0 1 2 1 1 2", captured: [24, 4], next: north}
      - {legal: [b2, d2, e2, f2, g2], play: d2, board: "1 7 1 1 3 0 2 / 0 1 2 3 2 2 3", captured: [24, 4], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1], play: d1, board: "0 8 0 0 0 1 0 / 1 0 3 1 3 3 0", captured: [32, 4], next: north}
      - {legal: [b2, f2], play: b2, board: "1 0 0 0 0 1 0 / 2 1 4 2 4 4 1", captured: [32, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: b1, board: "1 0 0 0 0 1 1 / 2 0 0 3 5 5 2", captured: [32, 4], next: north}
      - {legal: [a2, f2, g2], play: f2, board: "1 0 0 0 1 0 1 / 2 0 0 3 5 5 2", captured: [32, 4], next: south}
