# Random play recorded from Ludii 1.3.12.
ruleset: "gamacha-nobility"
examples:
  - name: random game 3
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "0 6 6 6 1 6 / 1 6 6 2 7 1", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "0 10 1 0 3 1 / 5 2 10 0 11 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: e1, board: "1 11 2 0 4 2 / 6 3 11 1 0 6", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: c2, board: "0 12 0 0 4 2 / 7 4 11 1 0 6", captured: [1, 0], next: south}
      - {legal: [a1, c1, d1, f1], play: d1, board: "0 12 0 0 4 2 / 7 4 11 0 1 6", captured: [1, 0], next: north}
      - {legal: [b2, e2, f2], play: b2, board: "1 1 1 1 5 3 / 8 5 12 1 2 7", captured: [1, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: e1, board: "1 1 1 1 5 4 / 8 5 12 1 0 8", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "3 3 0 3 1 5 / 1 6 13 2 1 9", captured: [1, 0], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: c1, board: "5 0 2 5 0 7 / 3 8 2 1 3 11", captured: [1, 0], next: north}
      - {legal: [a2, c2, d2], play: a2, board: "0 0 2 5 0 7 / 4 9 3 2 4 11", captured: [1, 0], next: south}
      - {legal: [a1, c1, d1, f1], play: f1, board: "1 1 3 6 1 8 / 5 10 4 3 5 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: c2, board: "2 2 0 6 1 9 / 0 11 5 4 6 1", captured: [1, 0], next: south}
      - {legal: [c1, d1, f1], play: d1, board: "2 2 1 7 0 10 / 0 11 5 0 7 2", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2], play: b2, board: "3 0 1 7 0 10 / 1 11 5 0 7 2", captured: [1, 0], next: south}
      - {legal: [a1, c1, f1], play: c1, board: "3 0 1 7 1 11 / 1 11 0 1 8 3", captured: [1, 0], next: north}
      - {legal: [a2, c2, d2, e2], play: e2, board: "4 1 2 0 0 11 / 2 12 1 2 9 3", captured: [1, 0], next: south}
      - {legal: [a1, c1, d1, f1], play: f1, board: "4 1 2 1 1 12 / 2 12 1 2 9 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: a2, board: "0 1 2 1 1 13 / 3 13 2 0 10 1", captured: [1, 0], next: south}
      - {legal: [a1, c1, f1], play: c1, board: "0 1 2 1 1 13 / 3 13 0 1 11 1", captured: [1, 0], next: north}
      - {legal: [b2, c2, d2, e2], play: c2, board: "1 2 0 1 1 13 / 3 13 0 1 11 1", captured: [1, 0], next: south}
      - {legal: [a1, d1, f1], play: a1, board: "1 2 1 2 0 14 / 0 14 1 0 12 0", captured: [1, 0], next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "2 0 0 2 0 14 / 1 15 1 0 12 0", captured: [1, 0], next: south}
      - {legal: [a1, c1], play: c1, board: "2 0 0 2 0 14 / 1 15 0 1 12 0", captured: [1, 0], next: north}
      - {legal: [a2, d2], play: d2, board: "2 1 1 0 0 14 / 1 15 0 1 12 0", captured: [1, 0], next: south}
