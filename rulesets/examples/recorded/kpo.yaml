# Random play recorded from Ludii 1.3.12.
ruleset: "kpo"
examples:
  - name: random game 1
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "4 4 4 4 4 5 / 4 4 0 5 5 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "5 5 0 4 4 5 / 5 5 0 5 5 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: a1, board: "5 5 0 4 4 5 / 0 6 1 6 6 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: f2, board: "6 6 1 5 5 0 / 0 6 1 6 6 6", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: e1, board: "6 7 2 6 6 1 / 0 6 1 6 0 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "7 8 3 0 6 1 / 1 7 0 6 0 7", captured: [0, 2], next: south}
      - {legal: [a1, b1, d1, f1], play: a1, board: "7 8 3 0 6 1 / 0 8 0 6 0 7", captured: [0, 2], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: a2, board: "0 8 3 0 6 0 / 1 9 1 7 1 8", captured: [0, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "0 8 3 0 6 0 / 1 9 1 7 0 9", captured: [0, 4], next: north}
      - {legal: [b2, c2, e2], play: e2, board: "1 9 4 1 0 0 / 2 10 1 7 0 9", captured: [0, 4], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: d1, board: "1 10 5 2 1 1 / 2 10 1 0 1 10", captured: [0, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "1 11 6 0 1 1 / 2 10 1 0 1 10", captured: [0, 4], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: b1, board: "0 12 7 1 2 2 / 2 0 2 1 2 11", captured: [2, 4], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: d2, board: "0 12 8 0 2 2 / 2 0 2 1 2 11", captured: [2, 4], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: d1, board: "0 12 8 0 2 2 / 2 0 2 0 0 11", captured: [5, 4], next: north}
      - {legal: [b2, c2, e2, f2], play: b2, board: "1 1 9 1 3 3 / 3 1 3 1 1 12", captured: [5, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "1 1 9 1 3 3 / 3 1 0 2 2 13", captured: [5, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "1 0 10 2 0 3 / 3 1 0 2 2 13", captured: [5, 6], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "2 1 11 3 1 5 / 4 2 1 3 3 1", captured: [5, 6], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "0 2 12 0 1 5 / 4 2 1 3 3 1", captured: [5, 9], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "0 2 12 0 1 6 / 4 2 1 0 4 2", captured: [5, 9], next: north}
      - {legal: [b2, c2, e2, f2], play: f2, board: "1 3 13 1 2 0 / 5 2 1 0 4 2", captured: [5, 9], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: f1, board: "1 3 13 1 0 1 / 5 2 1 0 4 0", captured: [8, 9], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: c2, board: "2 5 1 2 1 2 / 6 3 2 1 5 1", captured: [8, 9], next: south}
