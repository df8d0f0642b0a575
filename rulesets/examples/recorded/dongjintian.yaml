# Random play recorded from Ludii 1.3.12.
ruleset: dongjintian
examples:
  - name: random game 6
    steps:
      - {board: "5 5 5 5 5 / 5 5 5 5 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: b1, board: "0 0 0 9 9 / 0 3 9 2 9", captured: [9, 0], next: north}
      - {legal: [d2, e2], play: e2, board: "1 1 1 10 0 / 1 4 10 3 0", captured: [9, 10], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "0 2 0 11 0 / 2 5 11 0 0", captured: [9, 10], next: north}
      - {legal: [b2, d2], play: d2, board: "0 0 3 0 4 / 6 9 2 0 2", captured: [9, 15], next: south}
      - {legal: [a1, b1, c1, e1], play: a1, board: "0 3 0 3 7 / 3 2 0 0 5", captured: [12, 15], next: north}
      - {legal: [b2, d2, e2], play: b2, board: "1 0 0 4 8 / 4 3 1 1 0", captured: [12, 16], next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "2 1 0 0 8 / 5 0 2 0 0", captured: [16, 16], next: north}
      - {legal: [a2, b2, e2], play: a2, board: "0 2 1 0 0 / 5 0 2 0 0", captured: [16, 24], next: south}
      - {legal: [a1, c1], play: c1, board: "0 0 1 0 0 / 6 1 0 0 0", captured: [18, 24], next: north}
      - {legal: [c2], play: c2, board: "0 1 0 0 0 / 0 1 0 0 0", captured: [18, 30], next: south}
      - {legal: [b1], play: b1, board: "0 1 0 0 0 / 0 0 1 0 0", captured: [18, 30], next: north}
      - {legal: [b2], play: b2, board: "0 0 1 0 0 / 0 0 1 0 0", captured: [18, 30], next: south}
      - {legal: [c1], play: c1, board: "0 0 1 0 0 / 0 0 0 1 0", captured: [18, 30], next: north}
      - {legal: [c2], play: c2, board: "0 0 0 1 0 / 0 0 0 1 0", captured: [18, 30], next: south}
      - {legal: [d1], play: d1, board: "0 0 0 1 0 / 0 0 1 0 0", captured: [18, 30], next: north}
      - {legal: [d2], play: d2, board: "0 0 0 0 1 / 0 0 1 0 0", captured: [18, 30], next: south}
      - {legal: [c1], play: c1, result: north}
