# Random play recorded from Ludii 1.3.12.
ruleset: galatjang
examples:
  - name: random game 3
    steps:
      - {board: "7 7 7 7 7 7 / 7 7 7 7 7 7", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: c1, board: "0 3 1 2 5 14 / 1 2 2 2 20 5", captured: [27, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "10 2 1 4 0 3 / 0 6 0 9 1 11", captured: [27, 10], next: south}
      - {legal: [b1, d1, e1, f1], play: f1, board: "0 5 4 7 3 0 / 1 8 0 1 0 2", captured: [43, 10], next: north}
      - {legal: [b2, c2, d2, e2], play: e2, board: "2 1 6 1 2 0 / 3 10 2 0 0 1", captured: [43, 13], next: south}
      - {legal: [a1, b1, c1, f1], play: a1, board: "2 1 6 0 2 0 / 0 11 3 1 0 1", captured: [44, 13], next: north}
      - {legal: [a2, b2, c2, e2], play: b2, board: "0 2 8 2 0 2 / 1 1 0 3 2 3", captured: [44, 16], next: south}
      - {legal: [a1, b1, d1, e1, f1], play: d1, board: "2 1 2 5 0 2 / 0 0 2 1 2 0", captured: [51, 16], next: north}
      - {legal: [a2, b2, c2, d2, f2], play: c2, board: "0 2 0 5 0 2 / 1 1 2 1 2 0", captured: [51, 17], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "0 2 0 5 0 2 / 1 1 0 2 1 0", captured: [53, 17], next: north}
      - {legal: [b2, d2, f2], play: d2, board: "1 3 1 0 0 2 / 0 2 1 2 1 0", captured: [53, 18], next: south}
      - {legal: [b1, c1, d1, e1], play: e1, board: "1 3 1 0 0 0 / 0 2 1 2 0 1", captured: [55, 18], next: north}
      - {legal: [a2, b2, c2], play: b2, board: "2 0 1 0 0 0 / 1 2 1 2 0 1", captured: [55, 19], next: south}
      - {legal: [a1, b1, c1, d1, f1], play: f1, board: "2 0 1 0 0 0 / 1 2 1 0 1 1", captured: [56, 19], next: north}
      - {legal: [a2, c2], play: a2, board: "0 0 1 0 0 1 / 0 3 0 1 0 0", captured: [56, 22], next: south}
      - {legal: [b1, d1], play: b1, board: "0 0 1 0 0 1 / 0 0 1 2 1 0", captured: [56, 22], next: north}
      - {legal: [c2, f2], play: f2, board: "0 0 1 0 1 0 / 0 0 1 2 0 0", captured: [56, 23], next: south}
      - {legal: [c1, d1], play: c1, board: "0 0 1 0 1 1 / 0 0 0 0 0 0", captured: [58, 23], next: north}
      - {legal: [c2, e2, f2], play: f2, board: "1 1 0 1 0 0 / 0 0 0 0 0 0", captured: [58, 23], next: north}
      - {legal: [a2, b2, d2], play: a2, board: "1 0 0 1 0 0 / 0 0 0 0 0 0", captured: [58, 24], next: north}
      - {legal: [a2, d2], play: a2, board: "0 0 1 0 0 0 / 0 0 0 0 0 0", captured: [58, 25], next: north}
      - {legal: [c2], play: c2, board: "0 1 0 0 0 0 / 0 0 0 0 0 0", captured: [58, 25], next: north}
      - {legal: [b2], play: b2, board: "1 0 0 0 0 0 / 0 0 0 0 0 0", captured: [58, 25], next: north}
