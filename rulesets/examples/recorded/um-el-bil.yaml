# Random play recorded from Ludii 1.3.12.
ruleset: um-el-bil
examples:
  - name: random game 1
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [f1], play: f1, board: "4 4 5 5 5 5 / 4 4 4 4 4 0", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "5 5 6 6 6 0 / 4 4 4 4 4 0", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: b1, board: "5 5 6 6 6 0 / 4 0 5 5 5 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "6 6 7 0 6 0 / 5 1 6 5 5 0", captured: [1, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: b1, board: "6 6 7 0 6 0 / 5 0 7 5 5 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, e2], play: c2, board: "7 7 0 0 6 0 / 6 1 8 6 6 0", captured: [1, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: b1, board: "7 7 0 0 6 0 / 6 0 9 6 6 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, e2], play: e2, board: "8 8 1 1 0 0 / 7 0 9 6 6 0", captured: [1, 1], next: south}
      - {legal: [a1, c1, d1, e1], play: e1, board: "8 9 2 2 1 1 / 7 0 9 6 0 1", captured: [1, 1], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "9 0 2 2 2 2 / 8 1 10 7 1 2", captured: [1, 1], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "9 0 3 3 3 3 / 8 1 10 0 2 3", captured: [2, 1], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: e2, board: "9 0 4 4 0 3 / 8 1 10 0 2 3", captured: [2, 2], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: f1, board: "9 0 4 5 1 4 / 8 1 10 0 2 0", captured: [2, 2], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: f2, board: "9 0 5 6 2 0 / 8 1 10 0 2 0", captured: [2, 3], next: south}
      - {legal: [a1, b1, c1, e1], play: e1, board: "9 0 5 6 2 0 / 8 1 10 0 0 1", captured: [3, 3], next: north}
      - {legal: [a2, c2, d2, e2], play: a2, board: "0 0 5 7 3 1 / 9 2 11 1 1 2", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "0 0 5 7 4 2 / 9 2 11 1 1 0", captured: [3, 3], next: north}
      - {legal: [c2, d2, e2, f2], play: d2, board: "1 1 6 0 4 2 / 10 3 12 2 1 0", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "1 1 6 0 4 2 / 10 3 12 2 0 0", captured: [4, 3], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: a2, board: "0 1 6 0 4 2 / 11 3 12 2 0 0", captured: [4, 3], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "0 1 6 0 4 2 / 11 3 12 0 1 0", captured: [5, 3], next: north}
      - {legal: [b2, c2, e2, f2], play: b2, board: "0 0 6 0 4 2 / 11 3 12 0 1 0", captured: [5, 4], next: south}
      - {legal: [a1, b1, c1, e1], play: a1, board: "0 1 7 1 5 3 / 0 4 13 1 2 1", captured: [6, 4], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "1 2 8 2 0 3 / 0 4 13 1 2 1", captured: [6, 5], next: south}
