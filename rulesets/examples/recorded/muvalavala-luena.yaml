# Random play recorded from Ludii 1.3.12.
ruleset: "muvalavala-luena:first-move=each"
examples:
  - name: random game 4
    steps:
      - {board: "2 2 2 2 2 2 / 2 2 2 2 2 2 / 2 2 2 2 2 2 / 2 2 2 2 2 2", captured: [0, 0], next: south}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "2 2 0 2 2 2 / 2 2 0 2 2 2 / 1 4 1 3 3 0 / 0 3 3 0 3 3", captured: [4, 0], next: north}
      - {legal: [a3, b3, d3, e3, f3], play: e3, board: "2 2 0 2 2 2 / 2 2 1 3 0 2 / 1 4 0 3 3 0 / 0 3 0 0 3 3", captured: [4, 4], next: south}
      - {legal: [b1, e1, f1, a2, b2, d2, e2], play: f1, board: "2 2 0 2 2 2 / 2 2 1 3 0 2 / 1 4 0 3 3 0 / 0 3 1 1 4 0", captured: [4, 4], next: north}
      - {legal: [a3, b3, c3, d3, f3, a4, b4, d4, e4, f4], play: b3, board: "1 4 2 1 3 3 / 0 1 0 4 1 0 / 1 4 0 3 3 0 / 0 3 1 1 4 0", captured: [4, 4], next: south}
      - {legal: [b1, c1, d1, e1, a2, b2, d2, e2], play: a2, board: "1 4 2 1 3 3 / 0 1 0 4 1 0 / 0 0 1 4 4 1 / 0 3 1 1 4 1", captured: [4, 4], next: north}
      - {legal: [b3, d3, e3, a4, b4, c4, d4, e4, f4], play: a4, board: "0 0 3 2 4 4 / 0 1 0 4 1 1 / 0 0 1 4 4 0 / 0 3 1 1 4 0", captured: [4, 6], next: south}
      - {legal: [b1, c1, d1, e1, c2, d2, e2], play: c2, board: "0 0 3 2 4 4 / 0 1 0 4 1 1 / 1 1 1 0 5 1 / 1 0 2 0 5 1", captured: [4, 6], next: north}
      - {legal: [b3, d3, e3, f3, c4, d4, e4, f4], play: d4, board: "1 0 3 0 5 0 / 1 0 1 5 2 2 / 1 1 1 0 5 1 / 1 0 2 0 5 1", captured: [4, 6], next: south}
      - {legal: [a1, c1, e1, f1, a2, b2, c2, e2, f2], play: a1, board: "1 0 3 0 5 0 / 1 0 1 5 2 2 / 0 2 0 1 0 2 / 0 1 3 1 6 2", captured: [4, 6], next: north}
      - {legal: [a3, c3, d3, e3, f3, a4, c4, e4], play: f3, board: "2 1 0 1 6 1 / 2 1 2 0 3 1 / 0 2 0 1 0 0 / 0 1 3 1 6 0", captured: [4, 10], next: south}
      - {legal: [b1, c1, d1, e1, b2, d2], play: b1, board: "2 1 0 1 6 1 / 2 1 2 0 3 1 / 0 2 0 1 0 0 / 1 0 3 1 6 0", captured: [4, 10], next: north}
      - {legal: [a3, b3, c3, e3, f3, a4, b4, d4, e4, f4], play: f3, board: "3 2 1 1 6 1 / 0 2 3 1 0 0 / 0 2 0 1 0 0 / 1 0 3 1 6 0", captured: [4, 10], next: south}
      - {legal: [a1, c1, d1, e1, b2, d2], play: d1, board: "3 2 1 1 6 1 / 0 2 3 1 0 0 / 1 0 1 2 1 0 / 2 1 0 0 6 0", captured: [4, 10], next: north}
      - {legal: [b3, c3, d3, a4, b4, c4, d4, e4, f4], play: b4, board: "3 0 2 0 7 0 / 0 2 3 1 1 1 / 1 0 1 2 0 0 / 2 1 0 0 0 0", captured: [4, 17], next: south}
      - {legal: [a1, b1, a2, c2, d2], play: c2, board: "3 0 2 0 7 0 / 0 2 3 1 1 1 / 1 0 0 0 1 1 / 2 1 0 0 0 1", captured: [4, 17], next: north}
      - {legal: [b3, c3, d3, e3, f3, a4, c4, e4], play: a4, board: "0 1 3 1 7 0 / 0 2 3 1 1 1 / 1 0 0 0 1 1 / 2 1 0 0 0 1", captured: [4, 17], next: south}
      - {legal: [a1, b1, f1, a2, e2, f2], play: f1, board: "0 1 3 1 7 0 / 0 2 3 1 1 1 / 1 0 0 0 1 1 / 2 1 0 0 1 0", captured: [4, 17], next: north}
      - {legal: [b3, c3, d3, e3, f3, b4, c4, d4, e4], play: c4, board: "0 1 0 2 8 1 / 0 2 3 1 1 1 / 1 0 0 0 1 1 / 2 1 0 0 1 0", captured: [4, 17], next: south}
      - {legal: [a1, b1, e1, a2, e2, f2], play: e2, board: "0 1 0 2 8 1 / 0 2 3 1 1 1 / 1 0 0 0 0 0 / 2 1 1 1 0 1", captured: [4, 17], next: north}
