# Random play recorded from Ludii 1.3.12.
ruleset: "i:width=3"
examples:
  - name: random game 6
    steps:
      - {board: "4 4 4 / 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1], play: b1, board: "5 5 5 / 4 0 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2], play: a2, board: "0 6 6 / 5 1 6", captured: [0, 0], next: south}
      - {legal: [a1, c1], play: a1, board: "1 7 7 / 0 2 7", captured: [0, 0], next: north}
      - {legal: [b2, c2], play: b2, board: "0 1 8 / 1 3 8", captured: [0, 3], next: south}
      - {legal: [b1, c1], play: b1, board: "0 0 9 / 1 0 9", captured: [2, 3], next: north}
      - {legal: [c2], play: c2, board: "2 2 1 / 0 1 10", captured: [2, 6], next: south}
      - {legal: [c1], play: c1, board: "4 4 3 / 0 0 1", captured: [6, 6], next: north}
      - {legal: [a2, b2, c2], play: a2, board: "0 4 4 / 1 1 2", captured: [6, 6], next: south}
      - {legal: [c1], play: c1, board: "0 5 5 / 1 1 0", captured: [6, 6], next: north}
      - {legal: [b2, c2], play: c2, board: "1 6 0 / 2 2 1", captured: [6, 6], next: south}
      - {legal: [a1, b1], play: a1, board: "1 6 0 / 0 0 0", captured: [11, 6], next: north}
      - {legal: [b2], play: b2, board: "2 1 1 / 1 1 1", captured: [11, 6], next: north}
      - {legal: [a2], play: a2, result: south}
