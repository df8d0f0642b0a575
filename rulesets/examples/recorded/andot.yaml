# Random play recorded from Ludii 1.3.12.
ruleset: "andot:deadlock=draw"
examples:
  - name: random game 4
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "5 5 5 4 4 4 / 5 0 4 4 4 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 5 5 4 4 4 / 6 1 5 5 5 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "1 6 6 4 4 4 / 7 2 0 5 5 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 6 6 4 4 4 / 8 2 0 5 5 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: b1, board: "1 6 6 4 4 4 / 9 0 0 5 5 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 6 6 4 4 4 / 10 0 0 5 5 4", captured: [0, 0], next: south}
      - {legal: [a1, d1, e1, f1], play: f1, board: "0 6 7 5 5 5 / 10 0 0 5 5 0", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "0 6 7 5 0 6 / 10 0 1 6 6 1", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: d1, board: "0 6 8 6 1 7 / 10 0 1 0 7 2", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: b2, board: "1 0 8 6 1 7 / 11 1 2 1 8 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "2 1 9 7 2 8 / 12 1 2 1 0 3", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "2 1 9 7 0 9 / 12 1 2 1 0 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: a1, board: "3 2 10 8 1 10 / 1 2 3 2 1 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "3 2 10 8 0 11 / 1 2 3 2 1 5", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1], play: b1, board: "4 2 10 8 0 11 / 2 0 3 2 1 5", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, f2], play: b2, board: "5 0 10 8 0 11 / 3 0 3 2 1 5", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, e1], play: a1, board: "6 1 11 8 0 11 / 0 0 3 2 1 5", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, f2], play: d2, board: "6 1 11 0 1 12 / 1 1 4 3 2 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: c1, board: "7 2 11 0 1 12 / 2 2 0 3 2 6", captured: [0, 0], next: north}
      - {legal: [b2, c2, e2, f2], play: c2, board: "8 3 0 1 2 13 / 3 3 1 4 3 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: c1, board: "8 3 0 1 2 13 / 3 4 0 4 3 7", captured: [0, 0], next: north}
      - {legal: [b2, d2, e2, f2], play: b2, board: "9 0 0 1 2 13 / 4 5 0 4 3 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1], play: b1, board: "10 1 1 2 2 13 / 5 0 0 4 3 7", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: f2, board: "11 2 2 3 3 1 / 6 1 1 5 4 9", captured: [0, 0], next: south}
