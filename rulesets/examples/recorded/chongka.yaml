# Random play recorded from Ludii 1.3.12.
ruleset: chongka
examples:
  - name: random game 5
    steps:
      - {board: "7 7 7 7 7 7 7 / 7 7 7 7 7 7 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: d1, board: "8 8 0 0 8 8 8 / 8 8 8 1 8 8 8", captured: [9, 0], next: north}
      - {legal: [a2, b2, e2, f2, g2], play: f2, board: "9 9 1 1 9 1 10 / 9 0 9 2 9 9 9", captured: [9, 2], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1], play: g1, board: "15 5 1 7 2 0 3 / 15 6 4 8 3 1 4", captured: [22, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2, g2], play: c2, board: "16 6 1 1 4 0 5 / 16 7 5 0 4 2 5", captured: [22, 4], next: south}
      - {legal: [a1, b1, c1, e1, f1, g1], play: f1, board: "16 6 1 0 4 0 5 / 16 7 5 1 5 0 5", captured: [23, 4], next: north}
      - {legal: [a2, b2, c2, e2, g2], play: g2, board: "17 7 2 1 5 1 1 / 17 0 6 0 6 1 0", captured: [23, 11], next: south}
      - {legal: [a1, c1, e1, f1], play: e1, board: "2 10 5 1 0 0 1 / 20 3 0 3 1 4 3", captured: [34, 11], next: north}
      - {legal: [a2, b2, c2, d2, g2], play: a2, board: "0 11 0 2 1 1 2 / 20 3 1 4 2 5 0", captured: [34, 12], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "0 14 3 1 3 3 4 / 0 5 3 6 0 7 0", captured: [37, 12], next: north}
      - {legal: [b2, c2, d2, e2, f2, g2], play: e2, board: "0 14 3 1 0 4 5 / 0 5 3 6 0 7 0", captured: [37, 13], next: south}
      - {legal: [b1, c1, d1, f1], play: f1, board: "1 14 3 1 0 4 5 / 1 6 4 7 1 0 0", captured: [38, 13], next: north}
      - {legal: [a2, b2, c2, d2, f2, g2], play: a2, board: "1 1 4 2 1 5 6 / 2 0 5 8 2 1 1", captured: [38, 21], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1], play: c1, board: "0 1 0 1 3 7 1 / 1 3 0 10 4 0 3", captured: [43, 21], next: north}
      - {legal: [b2, d2, e2, f2, g2], play: e2, board: "0 1 0 1 0 8 2 / 1 3 0 10 4 0 3", captured: [43, 22], next: south}
      - {legal: [a1, b1, d1, e1, g1], play: d1, board: "1 2 1 2 1 0 3 / 3 5 2 1 5 1 4", captured: [45, 22], next: north}
      - {legal: [a2, b2, c2, d2, e2, g2], play: a2, board: "1 1 2 3 0 1 0 / 4 0 3 2 0 2 5", captured: [45, 29], next: south}
      - {legal: [a1, c1, d1, f1, g1], play: d1, board: "1 0 2 3 0 1 0 / 4 1 4 0 0 2 5", captured: [46, 29], next: north}
      - {legal: [a2, c2, d2, f2], play: c2, board: "1 0 0 4 1 1 0 / 4 1 4 0 0 2 5", captured: [46, 29], next: south}
      - {legal: [a1, b1, c1, f1, g1], play: a1, board: "2 1 1 4 1 1 0 / 0 1 4 0 0 2 5", captured: [47, 29], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "2 1 1 4 1 0 1 / 0 1 4 0 0 2 0", captured: [47, 34], next: south}
      - {legal: [b1, c1, f1], play: c1, board: "0 2 0 0 2 1 2 / 1 2 1 1 1 0 1", captured: [50, 34], next: north}
      - {legal: [b2, e2, f2, g2], play: e2, board: "0 2 0 0 0 2 0 / 1 2 1 1 1 1 2", captured: [50, 35], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: e1, board: "1 2 0 0 0 2 0 / 2 0 2 0 0 1 2", captured: [51, 35], next: north}
      - {legal: [a2, b2, f2], play: a2, board: "0 0 1 1 1 2 0 / 2 0 2 0 0 1 2", captured: [51, 35], next: south}
