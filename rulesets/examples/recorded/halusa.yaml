# Random play recorded from Ludii 1.3.12.
ruleset: "halusa:chain=own-row,circling=play-on"
examples:
  - name: random game 6
    steps:
      - {board: "6 6 6 6 6 6 / 6 6 6 6 6 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "6 6 6 6 6 7 / 0 7 7 7 7 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 6 6 6 6 7 / 1 8 8 8 8 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "0 6 6 6 6 7 / 0 9 8 8 8 8", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: f2, board: "1 7 7 7 7 0 / 1 10 8 8 8 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "2 8 8 8 8 1 / 0 10 8 8 0 9", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "2 8 8 8 9 0 / 0 10 8 8 0 9", captured: [2, 0], next: south}
      - {legal: [b1, c1, d1, f1], play: f1, board: "3 9 9 9 10 1 / 1 11 9 8 0 0", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: b2, board: "4 0 9 9 11 2 / 2 12 10 9 1 1", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "5 1 10 10 12 3 / 3 1 11 10 2 2", captured: [2, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "5 1 11 11 13 0 / 3 1 11 10 2 2", captured: [2, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: b1, board: "5 1 11 11 13 0 / 3 0 0 10 2 2", captured: [14, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "6 2 12 0 0 1 / 4 1 1 11 3 3", captured: [14, 14], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "6 2 12 0 1 2 / 4 1 1 11 0 4", captured: [14, 14], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: b2, board: "7 0 12 0 1 2 / 5 1 1 11 0 4", captured: [14, 14], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: b1, board: "7 0 12 0 1 2 / 5 0 0 11 0 4", captured: [16, 14], next: north}
      - {legal: [a2, c2, e2, f2], play: e2, board: "7 0 12 1 0 2 / 5 0 0 11 0 4", captured: [16, 14], next: south}
      - {legal: [a1, d1, f1], play: f1, board: "7 0 13 2 1 3 / 5 0 0 11 0 0", captured: [16, 14], next: north}
      - {legal: [a2, c2, d2, e2, f2], play: e2, board: "7 0 13 3 0 3 / 5 0 0 11 0 0", captured: [16, 14], next: south}
      - {legal: [a1, d1], play: a1, board: "7 0 13 3 0 3 / 0 1 1 12 1 1", captured: [16, 14], next: north}
      - {legal: [a2, c2, d2, f2], play: f2, board: "7 0 0 0 1 0 / 0 1 1 12 1 1", captured: [16, 32], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: f1, board: "7 0 0 0 1 1 / 0 1 1 12 1 0", captured: [16, 32], next: north}
      - {legal: [a2, e2, f2], play: a2, board: "0 0 0 0 1 0 / 1 2 2 13 2 1", captured: [16, 34], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "1 1 1 1 2 1 / 2 3 3 1 0 2", captured: [20, 34], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 1 1 1 2 1 / 3 3 3 1 0 2", captured: [20, 34], next: south}
