# Random play recorded from Ludii 1.3.12.
ruleset: gabata-adegrat
examples:
  - name: random game 1
    steps:
      - {board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: e1, board: "4 4 4 0 4 4 / 0 4 4 4 0 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, e2, f2], play: a2, board: "0 4 4 0 4 4 / 1 5 5 5 0 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: d1, board: "0 4 0 1 5 5 / 1 5 5 0 1 5", captured: [4, 0], next: north}
      - {legal: [b2, d2, e2, f2], play: d2, board: "0 0 1 0 5 5 / 1 5 5 0 1 5", captured: [4, 4], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: e1, board: "1 1 2 1 6 0 / 0 5 5 0 0 6", captured: [5, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: c2, board: "2 2 0 1 6 0 / 0 5 5 0 0 6", captured: [5, 4], next: south}
      - {legal: [b1, c1, f1], play: f1, board: "3 3 1 2 7 1 / 0 5 5 0 0 0", captured: [5, 4], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "0 4 2 0 7 1 / 1 6 6 0 0 0", captured: [5, 4], next: south}
      - {legal: [a1, b1, c1], play: c1, board: "0 4 0 1 8 2 / 1 6 0 1 1 1", captured: [7, 4], next: north}
      - {legal: [b2, d2, e2, f2], play: b2, board: "1 0 0 1 8 2 / 2 7 1 0 1 1", captured: [7, 5], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: f1, board: "2 1 1 2 0 3 / 3 8 2 1 0 0", captured: [8, 5], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: a2, board: "0 1 1 2 0 3 / 4 9 0 2 1 0", captured: [8, 5], next: south}
      - {legal: [a1, b1, d1, e1], play: a1, board: "0 1 1 2 0 3 / 0 10 1 3 2 0", captured: [8, 5], next: north}
      - {legal: [b2, c2, d2, f2], play: c2, board: "0 2 0 2 0 3 / 0 10 1 3 2 0", captured: [8, 5], next: south}
      - {legal: [b1, c1, d1, e1], play: c1, board: "0 2 0 2 0 4 / 0 10 0 4 0 1", captured: [8, 5], next: north}
      - {legal: [b2, d2, f2], play: d2, board: "0 3 1 0 0 4 / 0 10 0 4 0 1", captured: [8, 5], next: south}
      - {legal: [b1, d1, f1], play: d1, board: "0 3 1 0 1 5 / 0 10 0 0 1 2", captured: [8, 5], next: north}
      - {legal: [b2, c2, e2, f2], play: f2, board: "1 4 2 1 2 0 / 0 10 0 0 1 2", captured: [8, 5], next: south}
      - {legal: [b1, e1, f1], play: b1, board: "2 5 3 2 3 1 / 0 0 1 1 2 3", captured: [8, 5], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "3 6 0 2 3 1 / 1 0 1 1 2 3", captured: [8, 5], next: south}
      - {legal: [a1, c1, d1, e1, f1], play: c1, board: "0 7 1 3 0 2 / 2 1 1 0 0 4", captured: [10, 5], next: north}
