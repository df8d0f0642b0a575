# Random play recorded from Ludii 1.3.12.
ruleset: "tshuba:empty-inner=no-shield"
examples:
  - name: random game 6
    steps:
      - {board: "2 2 2 2 / 2 2 2 2 / 2 2 2 2 / 2 2 2 2", next: south}
      - {legal: [a1, b1, c1, d1, a2, b2, c2, d2], play: c1, board: "2 2 2 2 / 2 2 2 2 / 0 3 3 0 / 3 3 1 3", next: north}
      - {legal: [a3, b3, c3, d3, a4, b4, c4, d4], play: b4, board: "3 1 3 3 / 0 3 3 0 / 0 3 3 0 / 3 3 1 3", next: south}
      - {legal: [a1, b1, c1, d1, b2, c2], play: a1, board: "0 0 3 3 / 0 3 3 0 / 1 4 4 1 / 0 4 2 0", next: north}
      - {legal: [b3, c3, c4, d4], play: d4, board: "1 1 4 0 / 0 3 3 0 / 1 4 4 1 / 0 4 2 0", next: south}
      - {legal: [b1, c1, a2, b2, c2, d2], play: b1, board: "1 0 4 0 / 0 0 0 0 / 1 1 5 1 / 2 0 4 2", next: north}
      - {legal: [a4, c4], play: a4, board: "0 0 4 0 / 1 0 0 0 / 0 1 5 1 / 0 0 4 0", next: south}
      - {legal: [c1, b2, c2, d2], play: c2, result: south}
