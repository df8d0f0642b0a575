# Random play recorded from Ludii 1.3.12.
ruleset: vai-lung-thlan
examples:
  - name: random game 1
    steps:
      - {board: "5 5 5 5 5 5 / 5 5 5 5 5 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "6 5 5 5 5 5 / 6 6 6 6 0 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "6 5 5 5 0 6 / 6 6 7 7 1 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "6 5 5 5 0 6 / 6 6 7 8 0 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: d2, board: "6 5 5 0 1 7 / 6 6 7 9 1 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "7 6 6 1 2 7 / 7 0 7 9 1 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "7 6 6 0 3 7 / 7 0 7 9 1 7", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: c1, board: "8 7 7 1 4 7 / 8 1 0 9 1 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "8 7 7 1 0 8 / 8 1 0 10 2 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: e1, board: "8 7 7 1 0 8 / 8 1 0 11 0 8", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: a2, board: "0 8 8 2 1 9 / 8 1 0 12 1 9", captured: [1, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: d1, board: "1 9 9 3 2 10 / 9 2 1 0 2 10", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "1 0 10 4 3 11 / 9 3 2 1 3 11", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "2 1 11 5 4 12 / 10 4 3 2 4 0", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "2 1 11 5 0 13 / 10 4 3 3 5 1", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "3 1 11 5 0 13 / 11 5 0 3 5 1", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: a2, board: "0 2 12 6 0 13 / 11 5 0 3 5 1", captured: [2, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "0 2 12 6 0 13 / 11 5 0 3 6 0", captured: [2, 0], next: north}
      - {legal: [b2, c2, d2, f2], play: c2, board: "1 3 0 7 1 14 / 12 6 1 4 7 1", captured: [2, 1], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "1 3 0 7 1 14 / 12 6 1 4 8 0", captured: [2, 1], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: f2, board: "2 4 1 8 2 1 / 13 7 2 5 10 2", captured: [2, 1], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "3 5 2 9 3 2 / 14 8 3 6 0 2", captured: [2, 1], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 6 3 10 3 2 / 14 8 3 6 0 2", captured: [2, 1], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: b1, board: "1 7 4 11 4 3 / 15 0 3 6 0 3", captured: [2, 1], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "1 0 5 12 5 4 / 15 0 3 7 1 4", captured: [2, 1], next: south}
