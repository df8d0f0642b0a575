# Random play recorded from Ludii 1.3.12.
ruleset: "erherhe"
examples:
  - name: random game 2
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "4 4 4 5 5 5 / 4 4 4 4 0 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "5 5 5 6 6 0 / 4 4 4 4 0 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: d1, board: "5 5 5 6 7 1 / 4 4 4 0 1 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "6 6 6 0 7 1 / 5 5 5 0 1 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: a1, board: "6 6 6 0 7 1 / 0 6 6 1 2 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: f2, board: "6 6 6 0 8 0 / 0 6 6 1 2 7", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: c1, board: "6 6 6 1 9 1 / 0 6 0 2 3 8", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "7 7 0 1 9 1 / 1 7 1 3 3 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "7 7 0 1 9 0 / 1 7 1 0 4 9", captured: [2, 0], next: north}
      - {legal: [a2, b2, d2, e2], play: a2, board: "0 7 0 1 9 1 / 2 8 2 1 5 10", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "0 7 0 1 9 1 / 0 9 3 1 5 10", captured: [2, 0], next: north}
      - {legal: [b2, d2, e2, f2], play: d2, board: "0 7 1 0 9 1 / 0 9 3 1 5 10", captured: [2, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: c1, board: "0 7 1 0 9 1 / 0 9 0 2 6 11", captured: [2, 0], next: north}
      - {legal: [b2, c2, e2, f2], play: b2, board: "1 0 1 0 9 1 / 1 10 1 3 7 12", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "1 0 1 0 9 1 / 1 10 0 4 7 12", captured: [2, 0], next: north}
      - {legal: [a2, c2, e2, f2], play: f2, board: "1 0 1 0 10 0 / 1 10 0 4 7 12", captured: [2, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "2 1 2 1 11 1 / 2 11 1 5 8 1", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "2 1 3 0 11 1 / 2 11 1 5 8 1", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "2 1 3 0 11 1 / 2 11 0 6 8 1", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: c2, board: "3 2 0 0 11 1 / 3 11 0 6 8 1", captured: [2, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: d1, board: "3 2 1 1 12 2 / 3 11 0 0 9 2", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "3 2 2 0 12 2 / 3 11 0 0 9 2", captured: [2, 0], next: south}
      - {legal: [a1, b1, e1, f1], play: b1, board: "4 3 3 1 13 3 / 4 0 1 1 10 3", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 3 3 1 13 3 / 5 1 0 0 10 3", captured: [2, 4], next: south}
