# Random play recorded from Ludii 1.3.12.
ruleset: papan-dakon
examples:
  - name: random game 4
    from: {board: "8 8 8 8 0 0 9 / 0 0 9 9 9 9 9", captured: [1, 11], next: south}
    steps:
      - {legal: [c1, d1, e1, f1, g1], play: g1, board: "0 2 0 11 3 3 1 / 3 4 13 2 13 13 3", captured: [16, 11], next: north}
      - {legal: [b2, d2, e2, f2, g2], play: d2, board: "1 3 1 1 4 4 2 / 0 5 14 3 14 14 4", captured: [16, 12], next: south}
      - {legal: [b1, c1, d1, e1, f1, g1], play: g1, board: "2 4 2 2 5 5 3 / 1 6 1 5 16 16 1", captured: [17, 12], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: g2, board: "4 6 4 3 6 6 1 / 3 8 3 0 18 1 3", captured: [17, 15], next: south}
      - {legal: [a1, b1, c1, e1, f1, g1], play: b1, board: "5 7 5 4 7 0 2 / 4 1 4 1 19 2 4", captured: [18, 15], next: north}
      - {legal: [a2, b2, c2, d2, e2, g2], play: d2, board: "5 7 5 0 8 1 3 / 4 1 4 1 19 2 4", captured: [18, 16], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "6 0 6 1 0 2 4 / 5 2 0 2 20 4 1", captured: [29, 16], next: north}
      - {legal: [a2, c2, d2, f2, g2], play: d2, board: "6 0 6 0 1 2 4 / 5 2 0 2 20 4 1", captured: [29, 16], next: south}
      - {legal: [a1, b1, d1, e1, f1, g1], play: g1, board: "6 0 6 0 1 0 4 / 5 2 0 2 20 4 0", captured: [32, 16], next: north}
      - {legal: [a2, c2, e2, g2], play: a2, board: "1 2 8 2 3 0 1 / 0 3 1 0 21 5 1", captured: [32, 18], next: south}
      - {legal: [b1, c1, e1, f1, g1], play: e1, board: "0 4 10 0 5 2 0 / 2 5 3 2 1 6 2", captured: [38, 18], next: north}
      - {legal: [b2, c2, e2, f2], play: b2, board: "0 0 11 1 6 2 0 / 2 5 3 2 1 0 2", captured: [38, 25], next: south}
      - {legal: [a1, b1, c1, d1, e1, g1], play: g1, board: "0 0 0 1 6 2 0 / 2 5 3 3 0 1 0", captured: [50, 25], next: north}
      - {legal: [d2, e2, f2], play: e2, board: "0 0 0 1 0 3 1 / 2 5 3 3 1 2 1", captured: [50, 26], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: e1, board: "0 0 0 1 0 3 1 / 3 6 4 0 0 2 1", captured: [51, 26], next: north}
      - {legal: [d2, f2, g2], play: g2, board: "0 0 0 1 0 3 0 / 3 6 4 0 0 2 1", captured: [51, 27], next: south}
      - {legal: [a1, b1, c1, f1, g1], play: b1, board: "1 1 1 0 1 0 1 / 4 0 4 0 1 3 2", captured: [52, 27], next: north}
      - {legal: [a2, b2, c2, e2, g2], play: g2, board: "1 1 1 0 1 0 0 / 4 0 4 0 1 3 2", captured: [52, 28], next: south}
      - {legal: [a1, c1, e1, f1, g1], play: f1, board: "1 1 0 0 1 0 0 / 4 0 4 1 2 0 2", captured: [54, 28], next: north}
      - {legal: [a2, b2, e2], play: e2, board: "1 1 0 0 0 1 0 / 4 0 4 1 2 0 2", captured: [54, 28], next: south}
      - {legal: [a1, c1, d1, e1, g1], play: a1, board: "2 2 1 0 0 1 0 / 0 0 4 1 2 0 2", captured: [55, 28], next: north}
      - {legal: [a2, b2, c2, f2], play: c2, board: "2 2 0 1 0 1 0 / 0 0 4 1 2 0 2", captured: [55, 28], next: south}
      - {legal: [c1, d1, e1, g1], play: g1, board: "2 2 0 1 0 1 0 / 0 1 5 2 0 1 0", captured: [55, 28], next: north}
      - {legal: [a2, b2, d2, f2], play: f2, board: "2 2 0 1 0 0 1 / 0 1 5 2 0 1 0", captured: [55, 28], next: south}
      - {legal: [b1, c1, d1, f1], play: f1, board: "2 2 0 1 0 0 1 / 0 1 5 2 1 0 0", captured: [55, 28], next: north}
