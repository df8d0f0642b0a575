# Random play recorded from Ludii 1.3.12.
ruleset: awari
examples:
  - name: random game 2, part 1
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "4 4 5 5 5 5 / 4 4 4 4 4 0", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "5 0 5 5 5 5 / 5 5 5 4 4 0", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: d1, board: "5 0 5 5 6 6 / 5 5 5 0 5 1", captured: [0, 0], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: c2, board: "6 1 0 5 6 6 / 6 6 6 0 5 1", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: b1, board: "6 1 0 5 7 7 / 6 0 7 1 6 2", captured: [0, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: b2, board: "7 0 0 5 7 7 / 6 0 7 1 6 2", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: c1, board: "7 0 1 6 8 8 / 6 0 0 2 7 3", captured: [0, 0], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: a2, board: "0 0 1 6 8 9 / 7 1 1 3 8 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "0 0 1 6 8 10 / 7 1 1 0 9 5", captured: [0, 0], next: north}
      - {legal: [c2, d2, e2, f2], play: f2, board: "1 1 2 7 9 0 / 8 2 2 1 10 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "2 2 3 8 10 1 / 9 3 3 1 0 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "3 3 4 0 10 1 / 10 4 4 2 1 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "3 3 4 0 10 1 / 10 4 4 2 0 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: f2, board: "3 3 4 0 11 0 / 10 4 4 2 0 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: c1, board: "3 3 4 0 11 1 / 10 4 0 3 1 8", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: e2, board: "4 4 5 1 0 2 / 11 5 1 4 2 9", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "4 4 5 1 0 0 / 11 5 1 4 0 10", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "5 5 0 1 0 0 / 12 6 0 4 0 10", captured: [3, 2], next: south}
