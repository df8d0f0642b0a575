# Random play recorded from Ludii 1.3.12.
ruleset: mankala
examples:
  - name: random game 1
    steps:
      - {board: "6 6 6 6 6 6 / 6 6 6 6 6 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "6 6 6 7 7 7 / 6 6 0 7 7 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "7 7 7 0 7 7 / 7 7 1 8 7 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "8 8 8 1 8 8 / 7 7 1 8 0 8", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "9 9 0 1 8 8 / 8 8 2 9 1 9", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "9 9 0 1 8 8 / 8 8 0 10 0 9", captured: [2, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: a2, board: "0 9 0 0 9 9 / 9 9 1 11 1 10", captured: [2, 2], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "1 10 1 1 10 10 / 10 10 0 0 2 11", captured: [4, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "2 11 2 2 11 0 / 11 11 1 1 3 11", captured: [4, 2], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "2 11 2 2 12 1 / 11 11 1 1 0 12", captured: [4, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "3 12 3 3 1 2 / 12 12 2 2 1 13", captured: [4, 2], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "3 12 3 3 1 2 / 12 12 0 3 0 13", captured: [6, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "4 13 0 3 1 2 / 13 12 0 3 0 13", captured: [6, 2], next: south}
      - {legal: [a1, b1, d1, f1], play: f1, board: "5 14 1 4 2 0 / 14 13 1 4 1 1", captured: [10, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "6 15 2 0 2 0 / 15 13 1 4 1 1", captured: [10, 2], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "7 16 3 1 3 1 / 16 1 3 5 2 2", captured: [10, 2], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "7 16 0 0 3 1 / 16 1 3 5 2 2", captured: [10, 6], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "7 16 0 1 4 2 / 16 1 3 0 3 3", captured: [10, 6], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: f2, board: "7 16 0 0 5 0 / 16 1 3 0 3 3", captured: [10, 8], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: e1, board: "7 16 0 0 0 1 / 16 1 3 0 0 4", captured: [16, 8], next: north}
      - {legal: [a2, b2, f2], play: a2, board: "0 16 0 0 0 0 / 17 2 4 1 1 5", captured: [16, 10], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "1 17 1 1 1 1 / 1 4 6 3 3 7", captured: [16, 10], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "3 1 2 2 2 2 / 3 6 8 5 4 8", captured: [16, 10], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "3 1 2 2 3 3 / 3 0 9 6 5 9", captured: [16, 10], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "0 0 2 2 3 3 / 3 0 9 6 5 9", captured: [16, 14], next: south}
