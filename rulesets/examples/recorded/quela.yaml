# Random play recorded from Ludii 1.3.12.
ruleset: quela
examples:
  - name: random game 4
    from: {board: "1 3 2 5 1 6 / 1 1 1 1 1 1 / 1 1 1 1 1 1 / 6 3 0 2 2 5", captured: [0, 0], next: south}
    steps:
      - {legal: [d1, e1, a2, b2, c2, d2, e2, f2], play: f2, board: "0 3 2 5 1 6 / 0 1 1 1 1 1 / 1 3 1 3 1 1 / 7 0 1 3 3 0", captured: [2, 0], next: north}
      - {legal: [f4], play: f4, board: "1 4 3 6 2 0 / 1 1 1 1 1 1 / 0 3 1 3 1 1 / 0 0 1 3 3 0", captured: [2, 8], next: south}
      - {legal: [d1, e1, b2, d2], play: d2, board: "0 4 3 6 2 0 / 0 1 1 1 1 1 / 1 4 2 0 1 1 / 0 0 1 3 3 0", captured: [4, 8], next: north}
      - {legal: [b3, c3, d3, e3, f3, b4, c4, d4, e4], play: d3, board: "0 4 3 6 2 1 / 0 1 1 0 0 2 / 1 4 2 0 1 1 / 0 0 1 3 3 0", captured: [4, 8], next: south}
      - {legal: [c1, d1, e1, a2, b2, c2, e2, f2], play: c2, board: "0 4 3 6 2 1 / 0 1 1 0 0 2 / 0 5 0 0 1 1 / 1 1 1 3 3 0", captured: [4, 8], next: north}
      - {legal: [b3, c3, f3, b4, c4, d4, e4, f4], play: b4, board: "1 0 3 6 2 1 / 1 2 0 1 1 2 / 0 5 0 0 0 1 / 1 1 1 3 0 0", captured: [4, 12], next: south}
      - {legal: [a1, b1, c1, d1, b2, f2], play: c1, board: "1 0 3 6 0 1 / 1 2 0 1 0 2 / 0 5 0 0 1 2 / 1 1 0 0 1 1", captured: [7, 12], next: north}
      - {legal: [a3, b3, d3, f3, a4, c4, d4, f4], play: a4, board: "0 0 3 6 0 1 / 0 3 1 1 0 2 / 0 5 0 0 1 2 / 1 1 0 0 1 1", captured: [7, 12], next: south}
      - {legal: [a1, b1, e1, f1, b2, e2, f2], play: f1, board: "0 0 0 6 0 1 / 0 3 0 1 0 2 / 0 5 1 1 2 0 / 1 1 0 0 1 0", captured: [11, 12], next: north}
      - {legal: [b3, d3, f3, d4, f4], play: d3, board: "0 0 0 6 0 1 / 0 3 0 0 1 2 / 0 5 1 1 0 0 / 1 1 0 0 0 0", captured: [11, 15], next: south}
      - {legal: [a1, b1, b2, c2, d2], play: b2, board: "0 0 0 6 0 1 / 0 3 0 0 1 2 / 1 0 1 1 0 0 / 2 2 1 1 0 0", captured: [11, 15], next: north}
      - {legal: [b3, e3, f3, d4, f4], play: d4, board: "1 1 1 0 0 1 / 1 4 1 0 1 2 / 1 0 0 1 0 0 / 2 2 0 1 0 0", captured: [11, 17], next: south}
      - {legal: [a1, b1, d1, a2, d2], play: a2, board: "1 1 1 0 0 1 / 1 4 1 0 1 2 / 0 0 0 1 0 0 / 0 3 1 0 1 1", captured: [11, 17], next: north}
      - {legal: [a3, b3, c3, e3, f3, a4, b4, c4, f4], play: a3, board: "1 1 1 1 1 0 / 0 0 2 1 2 3 / 0 0 0 1 0 0 / 0 3 1 0 1 1", captured: [11, 17], next: south}
      - {legal: [b1, c1, e1, f1, d2], play: d2, board: "1 1 0 1 1 0 / 0 0 0 1 2 3 / 0 0 1 0 0 0 / 0 3 1 0 1 1", captured: [14, 17], next: north}
      - {legal: [d3, e3, f3, a4, b4, d4, e4], play: e4, board: "2 0 1 0 0 0 / 1 0 0 1 2 3 / 0 0 1 0 0 0 / 0 3 1 0 1 1", captured: [14, 17], next: south}
      - {legal: [b1, c1, e1, f1, c2], play: f1, board: "2 0 1 0 0 0 / 1 0 0 1 2 0 / 0 0 1 0 0 1 / 0 3 1 0 1 0", captured: [17, 17], next: north}
      - {legal: [a3, d3, e3, a4, c4], play: c4, board: "2 1 0 0 0 0 / 1 0 0 1 2 0 / 0 0 1 0 0 1 / 0 3 1 0 1 0", captured: [17, 17], next: south}
      - {legal: [b1, c1, e1, c2, f2], play: b1, board: "2 1 0 0 0 0 / 1 0 0 0 2 0 / 0 0 1 1 1 0 / 0 0 2 1 0 1", captured: [18, 17], next: north}
      - {legal: [a3, e3, a4, b4], play: a3, board: "2 1 0 0 0 0 / 0 1 0 0 2 0 / 0 0 1 1 1 0 / 0 0 2 1 0 1", captured: [18, 17], next: south}
      - {legal: [c1, d1, f1, c2, d2, e2], play: c1, board: "2 1 0 0 0 0 / 0 1 0 0 2 0 / 0 0 1 1 1 0 / 0 0 0 2 1 1", captured: [18, 17], next: north}
      - {legal: [b3, e3, a4, b4], play: a4, board: "0 1 0 0 0 0 / 1 0 1 1 2 0 / 0 0 1 0 1 0 / 0 0 0 0 1 1", captured: [18, 20], next: south}
      - {legal: [e1, f1, c2, e2], play: c2, board: "0 1 0 0 0 0 / 1 0 1 1 2 0 / 0 1 0 0 1 0 / 0 0 0 0 1 1", captured: [18, 20], next: north}
      - {legal: [a3, c3, d3, e3, b4], play: b4, board: "1 0 0 0 0 0 / 1 0 1 1 2 0 / 0 1 0 0 1 0 / 0 0 0 0 1 1", captured: [18, 20], next: south}
