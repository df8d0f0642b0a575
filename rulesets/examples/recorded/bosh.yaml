# Random play recorded from Ludii 1.3.12.
ruleset: bosh
examples:
  - name: random game 4
    steps:
      - {board: "4 4 4 4 4 / 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: c1, board: "5 5 0 5 5 / 5 5 0 0 5", captured: [5, 0], next: north}
      - {legal: [a2, b2, d2, e2], play: d2, board: "6 6 1 0 5 / 6 6 0 0 5", captured: [5, 0], next: south}
      - {legal: [a1, b1, e1], play: a1, board: "1 0 0 0 8 / 2 9 3 3 8", captured: [6, 0], next: north}
      - {legal: [a2, e2], play: e2, board: "0 2 5 0 0 / 7 2 8 1 4", captured: [6, 5], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "4 0 2 4 2 / 4 0 0 0 1", captured: [18, 5], next: north}
      - {legal: [a2, c2, d2, e2], play: e2, board: "0 0 3 5 0 / 4 0 0 0 1", captured: [18, 9], next: south}
      - {legal: [a1, e1], play: a1, board: "0 0 3 0 0 / 0 1 1 1 2", captured: [23, 9], next: north}
      - {legal: [c2], play: c2, board: "1 1 0 0 0 / 1 0 2 0 3", captured: [23, 9], next: south}
      - {legal: [a1, c1, e1], play: a1, board: "1 1 0 0 0 / 0 1 0 1 4", captured: [23, 9], next: north}
      - {legal: [a2, b2], play: a2, board: "0 1 0 0 0 / 1 0 1 0 5", captured: [23, 9], next: south}
      - {legal: [a1, c1, e1], play: a1, board: "1 2 1 1 1 / 0 0 0 1 0", captured: [24, 9], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "2 0 2 0 1 / 1 0 0 1 0", captured: [24, 9], next: south}
      - {legal: [a1, d1], play: d1, board: "3 1 0 1 0 / 0 1 0 0 1", captured: [24, 9], next: north}
      - {legal: [a2, b2, d2], play: b2, board: "4 0 0 1 0 / 0 0 0 0 1", captured: [24, 10], next: south}
