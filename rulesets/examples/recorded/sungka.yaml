# Random play recorded from Ludii 1.3.12.
ruleset: sungka
examples:
  - name: random game 4
    steps:
      - {board: "7 7 7 7 7 7 7 / 7 7 7 7 7 7 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "11 11 3 11 0 2 11 / 1 0 12 2 1 12 4", captured: [17, 0], next: north}
      - {legal: [a2, b2, c2, d2, f2, g2], play: a2, board: "1 0 5 13 2 4 13 / 1 2 14 1 3 14 6", captured: [17, 2], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "0 3 0 16 0 7 16 / 2 5 17 4 1 2 3", captured: [20, 2], next: north}
      - {legal: [b2, d2, f2, g2], play: d2, board: "0 7 4 4 1 11 0 / 1 9 21 8 0 1 0", captured: [20, 11], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: c1, board: "3 10 1 6 3 13 2 / 0 12 0 10 2 0 2", captured: [23, 11], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, g2], play: f2, board: "6 1 4 2 6 3 6 / 1 1 4 14 2 4 6", captured: [23, 15], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: e1, board: "8 1 5 0 7 4 0 / 0 3 1 16 1 5 7", captured: [25, 15], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: c2, board: "9 2 1 0 0 6 2 / 1 0 0 17 2 6 8", captured: [25, 19], next: south}
      - {legal: [a1, d1, e1, f1, g1], play: e1, board: "9 2 0 0 0 6 2 / 1 0 1 18 0 6 8", captured: [26, 19], next: north}
      - {legal: [a2, b2, f2, g2], play: b2, board: "9 0 1 1 0 6 2 / 1 0 1 0 0 6 8", captured: [26, 37], next: south}
      - {legal: [a1, c1, f1, g1], play: g1, board: "2 1 4 1 2 8 0 / 7 2 0 0 0 2 0", captured: [32, 37], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "0 1 1 1 1 10 2 / 7 2 0 0 0 2 0", captured: [32, 39], next: south}
      - {legal: [a1, b1, f1], play: b1, board: "0 1 1 0 1 10 2 / 8 0 0 1 1 0 0", captured: [34, 39], next: north}
      - {legal: [b2, c2, e2, f2, g2], play: g2, board: "0 1 1 0 1 10 0 / 8 0 0 1 1 0 1", captured: [34, 40], next: south}
      - {legal: [a1, d1, e1, g1], play: d1, board: "0 1 0 0 1 10 0 / 8 0 1 0 1 0 1", captured: [35, 40], next: north}
      - {legal: [b2, e2, f2], play: e2, board: "1 0 1 1 0 0 1 / 9 1 2 0 2 1 2", captured: [35, 42], next: south}
      - {legal: [a1, b1, c1, e1, f1, g1], play: a1, board: "2 1 2 0 1 1 2 / 0 1 2 1 3 2 0", captured: [38, 42], next: north}
      - {legal: [a2, b2, c2, e2, f2, g2], play: e2, board: "2 0 0 1 1 1 3 / 0 1 2 1 3 0 0", captured: [38, 45], next: south}
      - {legal: [b1, c1, d1, e1], play: d1, board: "0 1 1 0 2 0 0 / 2 0 1 1 0 0 1", captured: [44, 45], next: north}
      - {legal: [b2, c2, e2], play: b2, board: "0 0 0 1 0 0 0 / 2 0 1 1 1 1 0", captured: [44, 47], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: f1, board: "1 1 0 1 0 0 0 / 0 1 0 2 0 0 0", captured: [45, 47], next: north}
      - {legal: [a2, b2, d2], play: d2, board: "1 1 0 0 1 0 0 / 0 1 0 2 0 0 0", captured: [45, 47], next: south}
      - {legal: [b1, d1], play: b1, board: "0 1 0 0 1 0 0 / 1 0 0 2 0 0 0", captured: [46, 47], next: north}
      - {legal: [b2, e2], play: e2, board: "0 1 0 0 0 1 0 / 1 0 0 2 0 0 0", captured: [46, 47], next: south}
