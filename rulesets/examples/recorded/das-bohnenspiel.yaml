# Random play recorded from Ludii 1.3.12.
ruleset: das-bohnenspiel
examples:
  - name: random game 4
    steps:
      - {board: "6 6 6 6 6 6 / 6 6 6 6 6 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "6 6 7 7 7 7 / 6 6 6 0 7 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "7 7 8 0 7 7 / 7 7 7 1 7 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "7 7 8 0 7 7 / 7 7 7 0 8 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: a2, board: "0 7 8 0 7 8 / 8 8 8 1 9 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "1 8 9 1 8 9 / 9 9 8 1 0 9", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "2 0 9 1 8 10 / 10 10 9 2 1 10", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "2 0 9 1 8 10 / 10 10 9 0 2 11", captured: [0, 0], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: e2, board: "3 1 10 2 0 10 / 11 11 10 1 2 11", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "0 0 11 3 1 11 / 0 12 11 2 3 12", captured: [6, 0], next: north}
      - {legal: [c2, d2, e2, f2], play: f2, board: "1 1 12 4 2 0 / 1 13 12 3 4 13", captured: [6, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "2 2 13 5 3 0 / 2 14 13 4 5 1", captured: [8, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: c2, board: "3 0 1 6 4 1 / 3 15 14 5 6 2", captured: [8, 4], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "3 0 1 6 4 1 / 0 16 15 0 6 2", captured: [14, 4], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: e2, board: "0 1 2 7 0 1 / 0 16 15 0 6 2", captured: [14, 8], next: south}
      - {legal: [b1, c1, e1, f1], play: e1, board: "0 0 3 8 1 2 / 0 16 15 0 0 3", captured: [16, 8], next: north}
      - {legal: [c2, d2, e2, f2], play: c2, board: "1 1 0 8 1 2 / 1 16 15 0 0 3", captured: [16, 8], next: south}
      - {legal: [a1, b1, c1, f1], play: b1, board: "2 2 1 9 2 3 / 2 1 17 2 2 5", captured: [16, 8], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "2 2 0 10 3 0 / 2 1 17 2 2 5", captured: [16, 10], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "2 2 0 10 3 0 / 0 2 18 2 2 5", captured: [16, 10], next: north}
      - {legal: [a2, b2, d2, e2], play: d2, board: "3 3 1 0 3 1 / 1 3 19 3 3 6", captured: [16, 10], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "3 3 1 0 3 1 / 0 0 19 3 3 6", captured: [20, 10], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: f2, board: "3 3 1 0 0 0 / 0 0 19 3 3 6", captured: [20, 14], next: south}
      - {legal: [c1, d1, e1, f1], play: e1, board: "3 3 1 0 1 1 / 0 0 19 3 0 7", captured: [20, 14], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: f2, board: "3 3 1 0 0 0 / 0 0 19 3 0 7", captured: [20, 16], next: south}
