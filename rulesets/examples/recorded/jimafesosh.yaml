# Random play recorded from Ludii 1.3.12.
ruleset: "jimafesosh"
examples:
  - name: random game 3
    from: {board: "0 0 6 0 5 0 / 1 1 21 3 1 3", captured: [4, 3], next: south}
    steps:
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "0 0 6 1 6 1 / 1 1 21 0 1 0", captured: [7, 3], next: north}
      - {legal: [c2, d2, e2, f2], play: d2, board: "1 1 0 1 7 0 / 2 2 22 0 0 1", captured: [7, 4], next: south}
      - {legal: [a1, b1, c1, f1], play: f1, board: "1 1 0 1 7 1 / 2 2 22 0 0 0", captured: [7, 4], next: north}
      - {legal: [a2, b2, d2, e2, f2], play: b2, board: "0 0 0 1 0 1 / 3 0 23 1 1 0", captured: [7, 11], next: south}
      - {legal: [a1, c1, d1, e1], play: e1, board: "0 0 0 1 0 0 / 3 0 23 1 0 1", captured: [8, 11], next: north}
      - {legal: [d2], play: d2, board: "0 0 1 0 0 0 / 3 0 0 1 0 1", captured: [8, 34], next: south}
      - {legal: [a1, d1, f1], play: d1, board: "0 0 1 0 0 0 / 3 0 0 0 1 1", captured: [8, 34], next: north}
      - {legal: [c2], play: c2, board: "0 1 0 0 0 0 / 3 0 0 0 1 1", captured: [8, 34], next: south}
      - {legal: [a1, e1, f1], play: f1, board: "0 1 0 0 0 1 / 3 0 0 0 1 0", captured: [8, 34], next: north}
      - {legal: [b2, f2], play: b2, board: "1 0 0 0 0 1 / 0 0 0 0 1 0", captured: [8, 37], next: south}
      - {legal: [e1], play: e1, board: "1 0 0 0 0 0 / 0 0 0 0 0 1", captured: [9, 37], next: north}
      - {legal: [a2], play: a2, board: "0 0 0 0 0 0 / 1 0 0 0 0 1", captured: [9, 37], next: south}
      - {legal: [a1, f1], play: a1, board: "0 0 0 0 0 0 / 0 1 0 0 0 1", captured: [9, 37], next: south}
      - {legal: [b1, f1], play: b1, board: "0 0 0 0 0 0 / 0 0 1 0 0 1", captured: [9, 37], next: south}
      - {legal: [c1, f1], play: c1, board: "0 0 0 0 0 0 / 0 0 0 1 0 1", captured: [9, 37], next: south}
      - {legal: [d1, f1], play: f1, board: "0 0 0 0 0 1 / 0 0 0 1 0 0", captured: [9, 37], next: north}
      - {legal: [f2], play: f2, board: "0 0 0 0 1 0 / 0 0 0 1 0 0", captured: [9, 37], next: south}
