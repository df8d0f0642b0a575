# Random play recorded from Ludii 1.3.12.
ruleset: "kalah:ending=mover-empty"
examples:
  - name: random game 6
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "4 4 4 4 5 5 / 4 4 4 4 0 5", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "0 5 5 0 5 5 / 5 5 5 5 0 5", captured: [1, 2], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: b1, board: "0 6 6 1 6 6 / 5 0 6 6 1 0", captured: [3, 2], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: b2, board: "1 0 6 1 6 6 / 6 1 7 7 1 0", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "1 0 6 1 6 0 / 6 1 7 7 0 0", captured: [10, 3], next: north}
      - {legal: [a2, c2, d2, e2], play: c2, board: "2 1 0 1 6 0 / 7 2 8 7 0 0", captured: [10, 4], next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "2 1 0 1 6 0 / 7 0 9 8 0 0", captured: [10, 4], next: north}
      - {legal: [a2, b2, d2, e2], play: e2, board: "3 2 1 2 0 0 / 8 0 9 8 0 0", captured: [10, 5], next: south}
      - {legal: [a1, c1, d1], play: a1, board: "3 2 1 2 1 1 / 0 1 10 9 1 1", captured: [11, 5], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "3 3 0 2 1 1 / 0 1 10 9 1 1", captured: [11, 5], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: f1, board: "3 3 0 2 1 1 / 0 0 11 9 1 0", captured: [12, 5], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: f2, board: "3 3 0 2 2 0 / 0 0 11 9 1 0", captured: [12, 5], next: south}
      - {legal: [c1, d1, e1], play: d1, board: "4 4 1 3 3 1 / 0 0 11 0 2 1", captured: [13, 5], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "4 4 1 3 4 0 / 0 0 11 0 2 1", captured: [13, 5], next: south}
      - {legal: [c1, e1, f1], play: c1, board: "0 5 2 4 5 1 / 0 0 0 1 3 2", captured: [20, 5], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "3 8 1 0 0 1 / 1 0 0 1 3 2", captured: [20, 8], next: south}
      - {legal: [a1, d1, e1, f1], play: d1, board: "3 8 1 0 0 1 / 1 0 0 0 4 2", captured: [20, 8], next: north}
      - {legal: [a2, b2, c2, f2], play: c2, board: "3 9 0 0 0 1 / 1 0 0 0 4 2", captured: [20, 8], next: south}
      - {legal: [a1, e1, f1], play: f1, board: "3 9 0 0 0 2 / 1 0 0 0 4 0", captured: [21, 8], next: north}
      - {legal: [a2, b2, f2], play: f2, board: "3 9 0 1 1 0 / 1 0 0 0 4 0", captured: [21, 8], next: south}
      - {legal: [a1, e1], play: e1, board: "3 9 0 1 2 1 / 1 0 0 0 0 1", captured: [22, 8], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: d2, board: "3 9 1 0 2 1 / 1 0 0 0 0 1", captured: [22, 8], next: south}
      - {legal: [a1, f1], play: a1, board: "3 0 1 0 2 1 / 0 0 0 0 0 1", captured: [32, 8], next: north}
      - {legal: [a2, c2, e2, f2], play: e2, board: "3 0 2 1 0 1 / 0 0 0 0 0 1", captured: [32, 8], next: south}
