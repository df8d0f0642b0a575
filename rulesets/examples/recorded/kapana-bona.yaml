# Random play recorded from Ludii 1.3.12.
ruleset: "kapana-bona:singles=allowed"
examples:
  - name: random game 3
    steps:
      - {board: "8 8 8 / 8 8 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, a2, b2, c2], play: c2, board: "9 10 0 / 9 9 9", captured: [2, 0], next: north}
      - {legal: [a1, b1, c1, a2, b2], play: a2, board: "0 11 1 / 11 11 10", captured: [2, 2], next: south}
      - {legal: [a1, b1, c1, b2, c2], play: b1, board: "0 13 3 / 12 0 12", captured: [6, 2], next: north}
      - {legal: [a1, c1, b2, c2], play: c1, board: "0 15 5 / 14 0 0", captured: [6, 8], next: south}
      - {legal: [a1, b2, c2], play: c2, board: "1 16 1 / 15 1 0", captured: [6, 8], next: north}
      - {legal: [a1, b1, a2, b2, c2], play: a2, board: "1 16 1 / 15 1 0", captured: [6, 8], next: south}
      - {legal: [a1, b1, a2, b2, c2], play: a2, board: "1 16 1 / 15 1 0", captured: [6, 8], next: north}
      - {legal: [a1, b1, a2, b2, c2], play: b2, board: "0 3 3 / 18 0 0", captured: [6, 18], next: south}
      - {legal: [a1, b2, c2], play: a1, board: "3 0 0 / 3 3 3", captured: [18, 18], next: north}
      - {legal: [a1, b1, c1, a2], play: b1, board: "3 0 1 / 3 1 0", captured: [18, 22], next: south}
      - {legal: [a1, b1, a2, c2], play: a2, result: south}
