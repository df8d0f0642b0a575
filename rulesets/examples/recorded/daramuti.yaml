# Random play recorded from Ludii 1.3.12.
ruleset: daramuti
examples:
  - name: random game 3
    steps:
      - {board: "4 4 4 4 4 4 4 / 4 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1], play: g1, board: "5 5 0 5 5 5 0 / 5 5 0 5 5 5 1", captured: [5, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: e2, board: "7 1 2 0 2 8 3 / 7 7 2 1 2 8 1", captured: [5, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: a1, board: "9 3 4 2 4 10 1 / 1 0 3 0 3 9 0", captured: [7, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "10 0 5 3 5 1 2 / 2 1 4 1 4 0 1", captured: [7, 10], next: south}
      - {legal: [a1, c1, e1], play: e1, board: "11 1 0 4 6 0 3 / 0 2 5 2 0 1 2", captured: [9, 10], next: north}
      - {legal: [a2, d2, e2, g2], play: e2, board: "0 1 0 4 0 1 4 / 1 3 6 0 1 2 3", captured: [9, 21], next: south}
      - {legal: [b1, c1, f1, g1], play: f1, board: "0 1 0 0 0 1 4 / 1 3 6 1 2 0 3", captured: [13, 21], next: north}
