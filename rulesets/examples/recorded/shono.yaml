# Random play recorded from Ludii 1.3.12.
ruleset: shono
examples:
  - name: random game 1, part 1
    steps:
      - {board: "5 5 5 5 5 5 / 5 5 5 5 5 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "5 5 5 5 6 6 / 5 5 0 6 6 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "6 6 0 5 6 6 / 6 6 1 6 6 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "6 6 0 5 6 7 / 0 7 2 7 7 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: b2, board: "7 0 0 5 6 7 / 1 8 3 8 8 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "8 1 1 6 7 8 / 2 8 3 8 0 8", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "9 2 2 7 8 0 / 3 9 4 8 0 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: a1, board: "9 2 2 7 8 0 / 0 10 5 9 0 8", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "10 3 3 8 0 0 / 1 11 6 10 0 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: f1, board: "11 4 4 9 1 1 / 2 12 6 10 0 0", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "12 5 5 0 1 1 / 3 13 7 11 1 1", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "12 5 6 1 2 2 / 3 13 0 12 2 2", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "12 5 7 0 2 2 / 3 13 0 12 2 2", captured: [0, 0], next: south}
