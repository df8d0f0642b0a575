# Random play recorded from Ludii 1.3.12.
ruleset: "yovodi:leftovers=owner"
examples:
  - name: random game 4
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "1 0 6 6 0 1 / 6 1 7 2 6 6", captured: [6, 0], next: north}
      - {legal: [a2, c2, d2, f2], play: d2, board: "0 2 8 0 3 1 / 8 3 1 0 8 0", captured: [6, 8], next: south}
      - {legal: [a1, b1, c1, e1], play: b1, board: "1 0 9 0 0 2 / 9 0 1 1 9 1", captured: [7, 8], next: north}
      - {legal: [a2, c2, f2], play: c2, board: "2 1 3 1 0 6 / 3 0 2 0 13 1", captured: [7, 9], next: south}
      - {legal: [a1, c1, e1, f1], play: e1, board: "0 5 1 4 1 9 / 7 0 0 0 3 1", captured: [7, 10], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: c2, board: "0 5 0 0 2 10 / 7 0 0 1 4 2", captured: [7, 10], next: south}
      - {legal: [a1, d1, e1, f1], play: a1, board: "1 6 0 1 3 11 / 0 0 1 2 5 0", captured: [8, 10], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: b2, board: "2 1 1 2 4 12 / 1 0 2 3 0 1", captured: [8, 11], next: south}
      - {legal: [a1, c1, d1, f1], play: c1, board: "1 0 0 2 1 2 / 2 1 7 1 2 6", captured: [12, 11], next: north}
      - {legal: [a2, d2, e2, f2], play: f2, board: "0 1 1 2 1 0 / 3 0 0 2 0 7", captured: [12, 19], next: south}
      - {legal: [a1, d1, f1], play: f1, board: "1 0 2 0 2 0 / 4 1 1 3 1 1", captured: [13, 19], next: north}
      - {legal: [a2, c2, e2], play: a2, board: "0 1 2 0 2 0 / 4 0 1 3 1 1", captured: [13, 20], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: a1, board: "1 2 3 1 2 0 / 0 0 1 0 1 1", captured: [13, 23], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "1 2 3 0 0 1 / 0 0 1 1 2 0", captured: [14, 23], next: south}
      - {legal: [c1, d1, e1], play: c1, board: "1 0 3 0 0 1 / 0 1 0 1 2 0", captured: [16, 23], next: north}
      - {legal: [a2, c2, f2], play: f2, board: "1 0 3 0 0 0 / 0 1 0 1 2 1", captured: [16, 23], next: south}
      - {legal: [b1, d1, e1, f1], play: e1, board: "1 0 0 0 0 0 / 0 1 1 2 0 1", captured: [19, 23], next: north}
      - {legal: [a2], play: a2, board: "0 1 0 0 0 0 / 0 0 1 2 0 1", captured: [19, 24], next: south}
      - {legal: [c1, d1, f1], play: d1, result: draw}
