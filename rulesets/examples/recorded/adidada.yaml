# Random play recorded from Ludii 1.3.12.
ruleset: "adidada:capture-side=opponent"
examples:
  - name: random game 6
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "4 4 4 4 4 4 / 0 5 5 5 5 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: e2, board: "5 5 5 5 0 4 / 0 5 5 5 5 4", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: e1, board: "5 5 6 6 1 5 / 0 5 5 5 0 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 5 6 6 1 5 / 1 6 6 6 1 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "0 6 7 7 2 6 / 1 6 6 6 1 0", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: d2, board: "1 7 8 0 2 6 / 2 7 7 7 1 0", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: d1, board: "1 8 9 1 3 7 / 2 7 7 0 2 1", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 8 9 1 3 7 / 0 7 7 0 2 1", captured: [0, 3], next: south}
      - {legal: [b1, c1, e1, f1], play: c1, board: "0 8 10 2 4 8 / 0 7 0 1 3 2", captured: [0, 3], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: c2, board: "1 9 0 2 5 9 / 1 8 1 2 4 3", captured: [0, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "1 9 0 0 6 10 / 1 8 1 2 4 0", captured: [3, 3], next: north}
      - {legal: [a2, b2, e2, f2], play: b2, board: "2 0 0 0 7 11 / 2 9 2 3 5 1", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "2 0 0 0 7 12 / 2 9 2 3 5 0", captured: [3, 3], next: north}
      - {legal: [a2, e2, f2], play: a2, board: "0 0 0 0 7 12 / 3 10 2 3 5 0", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "0 0 1 1 8 13 / 3 10 2 3 0 1", captured: [3, 3], next: north}
      - {legal: [c2, d2, e2, f2], play: d2, board: "0 0 2 0 8 13 / 3 10 2 3 0 1", captured: [3, 3], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: c1, board: "0 0 2 0 8 13 / 3 10 0 4 1 1", captured: [3, 3], next: north}
      - {legal: [c2, e2, f2], play: c2, board: "1 1 0 0 8 13 / 3 10 0 4 1 1", captured: [3, 3], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: b1, board: "0 0 1 1 9 14 / 3 0 1 5 2 2", captured: [7, 3], next: north}
      - {legal: [c2, d2, e2, f2], play: f2, board: "1 1 2 3 11 1 / 4 1 2 6 3 3", captured: [7, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "1 1 2 4 12 2 / 4 1 2 6 3 0", captured: [7, 3], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 1 2 4 12 2 / 5 1 2 6 3 0", captured: [7, 3], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "0 1 2 4 12 2 / 0 2 3 7 4 1", captured: [7, 3], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: f2, board: "0 1 2 5 13 0 / 0 2 3 7 4 1", captured: [7, 3], next: south}
