# Random play recorded from Ludii 1.3.12.
ruleset: waurie
examples:
  - name: random game 4
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "4 4 4 4 5 5 / 4 4 4 4 0 5", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "6 0 5 5 0 5 / 5 5 5 4 0 5", captured: [1, 2], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: f1, board: "6 0 6 6 1 6 / 5 5 5 4 0 0", captured: [2, 2], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: f2, board: "8 0 7 7 2 0 / 5 5 5 4 0 0", captured: [2, 3], next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "8 0 7 7 2 0 / 0 1 7 6 2 2", captured: [3, 3], next: north}
      - {legal: [a2, c2, d2, e2], play: c2, board: "9 1 0 7 2 0 / 1 2 8 7 2 2", captured: [3, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "9 1 1 8 3 1 / 1 2 0 8 3 3", captured: [4, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 1 1 8 4 2 / 2 3 1 9 4 4", captured: [4, 5], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "0 1 1 8 4 2 / 2 3 0 10 4 4", captured: [4, 5], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: f2, board: "0 1 1 9 5 0 / 2 3 0 10 4 4", captured: [4, 5], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "0 1 1 10 6 1 / 2 3 0 10 4 0", captured: [5, 5], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: d2, board: "1 2 2 0 6 1 / 3 4 1 11 5 1", captured: [5, 6], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "1 2 2 1 7 2 / 3 4 1 11 0 2", captured: [6, 6], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "1 2 2 2 8 0 / 3 4 1 11 0 2", captured: [6, 6], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: d1, board: "2 3 3 3 9 1 / 4 5 1 0 1 3", captured: [7, 6], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "4 5 1 4 0 1 / 5 6 2 1 1 3", captured: [7, 8], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "4 5 1 4 0 1 / 5 6 2 0 2 3", captured: [7, 8], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: f2, board: "4 5 1 4 1 0 / 5 6 2 0 2 3", captured: [7, 8], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: e1, board: "4 5 1 4 1 0 / 0 7 3 1 1 5", captured: [8, 8], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "5 6 2 1 0 0 / 0 7 3 1 1 5", captured: [8, 9], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: b1, board: "5 6 2 1 1 1 / 0 0 4 2 2 6", captured: [9, 9], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "6 0 2 1 1 1 / 1 1 5 3 2 6", captured: [9, 10], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "6 0 2 1 1 2 / 1 1 0 4 1 8", captured: [11, 10], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: d2, board: "6 0 3 0 1 2 / 1 1 0 4 1 8", captured: [11, 10], next: south}
