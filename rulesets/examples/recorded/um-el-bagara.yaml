# Random play recorded from Ludii 1.3.12.
ruleset: um-el-bagara
examples:
  - name: random game 2
    steps:
      - {board: "5 5 5 5 5 / 5 5 5 5 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "6 6 6 6 6 / 5 5 5 5 0", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "6 6 6 0 7 / 6 6 6 6 1", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: c1, board: "6 7 7 1 8 / 6 6 0 7 2", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2], play: b2, board: "7 0 7 1 9 / 7 7 1 8 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1], play: e1, board: "7 0 8 2 10 / 7 7 1 8 0", captured: [0, 0], next: north}
      - {legal: [a2, c2, d2, e2], play: c2, board: "8 1 0 2 11 / 8 8 2 9 1", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "9 2 1 3 12 / 9 9 3 0 2", captured: [0, 0], next: north}
      - {legal: [a2, b2, d2, e2], play: e2, board: "10 3 2 4 1 / 10 10 4 0 0", captured: [0, 6], next: south}
      - {legal: [a1, b1, c1], play: c1, board: "10 3 2 5 2 / 10 10 0 1 1", captured: [0, 6], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "10 3 2 5 0 / 10 10 0 0 0", captured: [0, 10], next: south}
      - {legal: [a1, b1], play: b1, board: "11 4 3 6 1 / 11 1 1 1 1", captured: [0, 10], next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "11 4 0 7 2 / 11 1 1 1 0", captured: [0, 12], next: south}
      - {legal: [a1], play: a1, board: "13 5 1 8 3 / 1 2 2 2 1", captured: [0, 12], next: north}
      - {legal: [a2, b2, d2, e2], play: e2, board: "13 5 1 8 0 / 1 2 3 3 2", captured: [0, 12], next: south}
      - {legal: [b1, c1, d1, e1], play: d1, board: "13 5 1 9 1 / 1 2 3 0 3", captured: [0, 12], next: north}
      - {legal: [a2, b2, d2], play: a2, board: "1 6 2 10 2 / 3 4 5 1 4", captured: [0, 12], next: south}
      - {legal: [a1, b1, c1, e1], play: a1, board: "2 7 3 10 2 / 0 4 5 1 4", captured: [0, 12], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: c2, board: "2 7 0 11 3 / 0 4 5 1 5", captured: [0, 12], next: south}
      - {legal: [b1, c1, e1], play: b1, board: "3 8 1 11 3 / 1 0 5 1 5", captured: [0, 12], next: north}
      - {legal: [a2, b2, d2, e2], play: d2, board: "4 9 2 1 5 / 2 1 6 2 6", captured: [0, 12], next: south}
      - {legal: [a1, c1, d1, e1], play: c1, board: "5 10 3 0 5 / 3 2 0 2 6", captured: [2, 12], next: north}
      - {legal: [a2, b2, c2, e2], play: a2, board: "0 10 3 0 5 / 4 3 1 3 7", captured: [2, 12], next: south}
      - {legal: [a1, b1, d1, e1], play: a1, board: "1 11 4 1 5 / 0 3 1 3 7", captured: [2, 12], next: north}
      - {legal: [b2, c2, e2], play: c2, board: "2 12 0 1 5 / 1 0 1 3 7", captured: [2, 16], next: south}
