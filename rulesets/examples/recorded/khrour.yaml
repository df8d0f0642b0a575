# Random play recorded from Ludii 1.3.12.
ruleset: "khrour"
examples:
  - name: random game 5
    steps:
      - {board: "4 4 / 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1], play: a1, board: "5 5 / 1 5", captured: [0, 0], next: north}
      - {legal: [a2, b2], play: b2, board: "7 1 / 2 6", captured: [0, 0], next: south}
      - {legal: [a1, b1], play: a1, board: "7 0 / 0 7", captured: [2, 0], next: north}
      - {legal: [a2], play: a2, board: "1 0 / 2 9", captured: [2, 2], next: south}
      - {legal: [a1, b1], play: a1, board: "1 1 / 0 10", captured: [2, 2], next: north}
      - {legal: [a2, b2], play: b2, board: "0 0 / 0 10", captured: [2, 4], next: south}
      - {legal: [b1], play: b1, board: "3 3 / 2 2", captured: [2, 4], next: north}
      - {legal: [a2, b2], play: a2, board: "0 0 / 3 3", captured: [2, 8], next: south}
      - {legal: [a1, b1], play: b1, board: "1 1 / 0 0", captured: [6, 8], next: north}
