# Random play recorded from Ludii 1.3.12.
ruleset: um-el-tuweisat
examples:
  - name: random game 2
    steps:
      - {board: "3 3 3 / 3 3 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1], play: a1, board: "4 4 4 / 0 3 3", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2], play: c2, board: "5 4 0 / 1 4 4", captured: [0, 0], next: south}
      - {legal: [b1, c1], play: b1, board: "6 5 1 / 1 0 5", captured: [0, 0], next: north}
      - {legal: [a2, b2], play: b2, board: "7 0 2 / 2 1 6", captured: [0, 0], next: south}
      - {legal: [a1, c1], play: a1, board: "8 1 2 / 0 1 6", captured: [0, 0], next: north}
      - {legal: [a2, c2], play: c2, board: "8 1 0 / 0 0 7", captured: [0, 2], next: south}
      - {legal: [c1], play: c1, board: "9 2 0 / 1 1 1", captured: [2, 2], next: north}
      - {legal: [a2, b2], play: b2, board: "9 0 1 / 1 1 0", captured: [2, 4], next: north}
      - {legal: [a2], play: a2, board: "1 1 2 / 3 3 0", captured: [2, 6], next: south}
      - {legal: [a1, b1], play: b1, board: "1 0 3 / 3 0 1", captured: [4, 6], next: north}
      - {legal: [c2], play: c2, board: "1 0 0 / 4 1 2", captured: [4, 6], next: south}
      - {legal: [a1, c1], play: c1, board: "1 1 1 / 4 1 0", captured: [4, 6], next: south}
      - {legal: [a1], play: a1, board: "2 2 2 / 0 1 1", captured: [4, 6], next: north}
      - {legal: [a2, b2, c2], play: c2, board: "2 2 0 / 0 0 0", captured: [4, 10], next: north}
      - {legal: [a2, b2], play: a2, board: "0 2 0 / 1 1 0", captured: [4, 10], next: north}
      - {legal: [b2], play: b2, result: north}
