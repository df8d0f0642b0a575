# Random play recorded from Ludii 1.3.12.
ruleset: fairkalah
examples:
  - name: random game 4
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 5 4 3 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "4 4 4 4 4 5 / 4 4 5 0 4 5", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "5 5 0 4 4 5 / 5 4 5 0 4 5", captured: [1, 1], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: e1, board: "5 5 0 4 5 6 / 5 4 5 0 0 6", captured: [2, 1], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: e2, board: "0 6 1 5 0 6 / 6 5 6 1 1 6", captured: [2, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "0 6 1 5 0 6 / 0 0 9 3 3 8", captured: [4, 3], next: north}
      - {legal: [b2, c2, d2, f2], play: b2, board: "1 0 1 5 0 6 / 1 1 10 4 3 8", captured: [4, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "1 0 1 5 0 6 / 0 2 10 4 3 8", captured: [4, 4], next: north}
      - {legal: [a2, c2, d2, f2], play: f2, board: "0 1 2 6 1 0 / 1 2 10 4 3 8", captured: [4, 6], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "1 2 3 7 2 1 / 2 2 10 4 3 0", captured: [5, 6], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "1 2 4 8 0 1 / 2 2 10 4 3 0", captured: [5, 6], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "1 2 4 8 0 1 / 0 3 11 4 3 0", captured: [5, 6], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: b2, board: "3 1 5 0 0 1 / 1 4 12 5 3 0", captured: [5, 8], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "3 1 5 0 0 2 / 1 4 12 5 0 1", captured: [6, 8], next: north}
      - {legal: [a2, b2, c2, f2], play: a2, board: "0 1 5 0 0 2 / 2 5 12 5 0 1", captured: [6, 9], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: b1, board: "0 1 5 0 0 2 / 2 0 13 6 0 3", captured: [7, 9], next: north}
      - {legal: [b2, c2, f2], play: b2, board: "0 0 5 0 0 2 / 0 0 13 6 0 3", captured: [7, 12], next: south}
      - {legal: [c1, d1, f1], play: c1, board: "1 1 0 1 1 3 / 1 1 0 7 1 4", captured: [15, 12], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: b2, board: "2 0 0 1 1 3 / 1 1 0 7 1 4", captured: [15, 12], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: b1, board: "2 0 0 1 1 3 / 1 0 0 7 1 4", captured: [16, 12], next: north}
      - {legal: [a2, d2, e2, f2], play: d2, board: "2 0 0 0 1 3 / 1 0 0 7 1 4", captured: [16, 13], next: south}
      - {legal: [a1, d1, e1, f1], play: d1, board: "2 0 1 1 2 4 / 1 0 0 0 2 5", captured: [17, 13], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: e2, board: "2 0 2 2 0 4 / 1 0 0 0 2 5", captured: [17, 13], next: south}
      - {legal: [a1, e1, f1], play: a1, board: "2 0 2 2 0 4 / 0 0 0 0 2 5", captured: [18, 13], next: north}
      - {legal: [a2, c2, d2, f2], play: d2, board: "2 0 3 0 0 4 / 0 0 0 0 2 5", captured: [18, 14], next: south}
