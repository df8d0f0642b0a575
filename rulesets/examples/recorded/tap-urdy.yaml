# Random play recorded from Ludii 1.3.12.
ruleset: "tap-urdy"
examples:
  - name: random game 2
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "1 6 0 6 1 6 / 5 0 0 6 6 6", captured: [5, 0], next: north}
      - {legal: [a1, d1, e1, f1], play: f1, board: "0 7 1 6 1 6 / 6 1 1 7 7 0", captured: [5, 0], next: south}
      - {legal: [b2, c2, d2, e2, f2], play: c2, board: "1 7 0 0 2 7 / 7 0 2 8 8 1", captured: [5, 0], next: north}
      - {legal: [a1, c1, d1, e1, f1], play: a1, board: "3 9 2 2 4 9 / 1 1 3 0 0 0", captured: [5, 9], next: south}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "4 10 0 0 0 10 / 2 2 0 1 1 1", captured: [8, 9], next: north}
      - {legal: [a1, b1, d1, e1, f1], play: f1, board: "4 10 0 0 0 10 / 2 2 1 2 0 0", captured: [8, 9], next: south}
      - {legal: [a2, b2, f2], play: a2, board: "0 11 1 1 1 10 / 2 2 1 2 0 0", captured: [8, 9], next: north}
      - {legal: [a1, b1, c1, d1], play: c1, board: "2 1 2 2 2 11 / 4 1 1 3 1 1", captured: [8, 9], next: south}
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "3 2 3 3 3 0 / 5 2 2 4 2 0", captured: [10, 9], next: north}
      - {legal: [a1, b1, c1, d1, e1], play: b1, board: "0 3 4 4 4 0 / 6 0 2 4 2 0", captured: [10, 9], next: south}
      - {legal: [b2, c2, d2, e2], play: d2, board: "0 3 4 0 5 1 / 6 1 3 5 0 1", captured: [10, 9], next: north}
      - {legal: [a1, b1, c1, d1, f1], play: d1, board: "1 0 5 1 6 0 / 7 2 4 0 1 2", captured: [10, 9], next: south}
      - {legal: [a2, c2, d2, e2], play: d2, board: "1 0 5 0 7 0 / 7 2 4 0 1 0", captured: [12, 9], next: north}
      - {legal: [a1, b1, c1, e1], play: e1, board: "1 0 5 0 7 0 / 7 2 4 1 0 0", captured: [12, 9], next: south}
      - {legal: [a2, c2, e2], play: e2, board: "3 2 7 0 2 0 / 1 0 0 4 1 3", captured: [16, 9], next: north}
      - {legal: [a1, d1, e1, f1], play: f1, board: "3 2 7 0 2 0 / 1 0 1 5 2 0", captured: [16, 9], next: south}
      - {legal: [a2, b2, c2, e2], play: e2, board: "3 2 7 0 0 1 / 1 0 1 5 2 1", captured: [16, 9], next: north}
      - {legal: [a1, c1, d1, e1, f1], play: c1, board: "3 2 7 0 0 1 / 1 1 0 5 2 1", captured: [16, 9], next: south}
      - {legal: [a2, b2, c2, f2], play: f2, board: "3 2 7 0 0 0 / 1 0 0 6 3 0", captured: [17, 9], next: north}
      - {legal: [a1, d1, e1], play: d1, board: "4 3 8 0 0 0 / 2 1 1 0 3 0", captured: [17, 9], next: south}
      - {legal: [a2, b2, c2], play: a2, board: "0 4 9 1 1 0 / 2 1 1 0 3 0", captured: [17, 9], next: north}
      - {legal: [a1, b1, c1, e1], play: b1, board: "0 0 9 1 1 0 / 3 0 1 0 3 0", captured: [17, 13], next: south}
      - {legal: [c2, d2, e2], play: c2, board: "0 0 0 2 2 1 / 4 1 2 1 4 1", captured: [17, 13], next: north}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "1 0 0 2 2 1 / 5 2 3 2 0 0", captured: [17, 13], next: south}
