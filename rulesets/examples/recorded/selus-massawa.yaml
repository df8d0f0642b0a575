# Random play recorded from Ludii 1.3.12.
ruleset: "selus-massawa"
examples:
  - name: random game 1
    steps:
      - {board: "3 3 3 3 3 3 / 3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, d2, e2, f2], play: e1, board: "5 5 5 1 0 5 / 1 4 4 5 1 5 / 4 0 4 4 1 0", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, c3, d3, f3], play: d3, board: "6 6 0 0 0 5 / 2 5 5 5 1 5 / 0 1 5 5 2 1", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1, d2, e2, f2], play: f2, board: "6 6 0 1 1 6 / 2 5 5 6 2 0 / 0 1 5 5 2 1", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, d3, e3, f3], play: c2, board: "6 6 1 2 0 7 / 2 5 0 7 0 1 / 1 2 6 6 0 2", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, f1, d2, f2], play: d2, board: "8 8 3 4 2 0 / 1 7 2 1 1 2 / 1 3 0 7 1 3", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, c3, d3, e3], play: e3, board: "8 8 4 5 0 0 / 1 7 2 1 1 2 / 1 3 0 7 1 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, d1, e1, f1, d2, e2, f2], play: a1, board: "8 8 4 5 0 0 / 1 7 2 1 1 2 / 0 4 0 7 1 3", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, d3], play: b2, board: "8 8 4 5 0 0 / 1 0 3 1 1 2 / 1 5 1 8 2 4", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, e1, d2, e2, f2], play: e1, board: "8 8 4 5 0 1 / 1 0 3 2 2 0 / 1 5 1 8 0 5", captured: [0, 0], next: north}
      - {legal: [a2, c2, a3, b3, d3, f3], play: f3, board: "8 8 4 5 1 0 / 1 0 3 2 2 0 / 1 5 1 8 0 5", captured: [0, 0], next: south}
      - {legal: [a1, c1, d1, d2, e2], play: d1, board: "9 9 5 0 2 1 / 2 1 4 3 3 1 / 1 5 1 0 1 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, a3, b3, e3, f3], play: f3, board: "10 0 6 1 0 0 / 0 0 7 3 3 1 / 1 6 3 0 3 4", captured: [0, 6], next: south}
      - {legal: [a1, c1, e1, d2, e2, f2], play: e1, board: "10 0 6 1 0 0 / 0 0 7 3 4 2 / 1 6 3 0 0 5", captured: [0, 6], next: north}
      - {legal: [a3, d3], play: a3, board: "0 0 6 1 0 1 / 1 1 8 4 5 0 / 2 7 4 1 1 6", captured: [0, 6], next: south}
      - {legal: [a1, c1, d1, e1, d2], play: e1, board: "0 0 6 1 0 1 / 1 1 8 4 5 0 / 2 7 4 1 0 5", captured: [2, 6], next: north}
      - {legal: [a2, b2, d3, f3], play: a2, board: "0 0 6 1 1 0 / 0 0 9 4 5 0 / 0 8 5 0 1 4", captured: [2, 8], next: south}
      - {legal: [c1, e1, d2], play: d2, board: "0 0 5 2 2 1 / 0 0 9 0 5 0 / 0 8 5 0 1 4", captured: [4, 8], next: north}
      - {legal: [d3, e3, f3], play: e3, board: "0 0 4 3 1 0 / 0 0 9 0 5 0 / 0 8 5 0 1 4", captured: [4, 10], next: south}
      - {legal: [c1, e1], play: c1, board: "0 0 4 3 1 0 / 0 0 9 0 1 0 / 0 8 0 0 0 6", captured: [12, 10], next: north}
