# Random play recorded from Ludii 1.3.12.
ruleset: "bechi"
examples:
  - name: random game 3
    steps:
      - {board: "6 6 6 6 / 6 6 6 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: c1, board: "7 7 7 7 / 6 6 1 7", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "8 7 1 8 / 7 7 2 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "9 8 2 9 / 8 1 2 9", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2], play: d2, board: "10 9 3 2 / 9 2 3 10", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "11 0 0 0 / 10 3 4 2", captured: [18, 0], next: north}
      - {legal: [a2], play: a2, board: "2 1 1 1 / 12 5 5 3", captured: [18, 0], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "2 1 0 2 / 12 5 5 1", captured: [20, 0], next: north}
      - {legal: [a2, d2], play: a2, board: "1 1 0 2 / 13 5 5 1", captured: [20, 0], next: south}
      - {legal: [a1, b1, c1], play: b1, board: "2 2 1 2 / 14 1 5 1", captured: [20, 0], next: north}
      - {legal: [a2, b2, d2], play: d2, board: "2 2 1 1 / 14 1 5 0", captured: [20, 2], next: south}
      - {legal: [a1, c1], play: a1, board: "0 0 3 3 / 0 0 0 0", captured: [40, 2], next: north}
      - {legal: [c2, d2], play: c2, board: "0 0 1 4 / 0 0 0 1", captured: [40, 2], next: north}
      - {legal: [d2], play: d2, board: "0 0 1 1 / 0 1 1 2", captured: [40, 2], next: south}
