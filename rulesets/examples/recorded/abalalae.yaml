# Random play recorded from Ludii 1.3.12.
ruleset: "abalalae:ending=either-empty,length=round"
examples:
  - name: random game 4
    from: {board: "5 5 1 4 4 4 / 0 2 1 6 6 0 / 0 4 4 1 1 6", captured: [0, 0], next: south}
    steps:
      - {legal: [b1, c1, d1, e1, f1, d2, e2], play: d1, board: "6 6 0 0 0 1 / 1 3 2 7 0 0 / 1 5 5 0 1 7", captured: [9, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, f3], play: a3, board: "0 6 0 0 0 1 / 2 4 3 8 1 1 / 1 5 5 0 1 7", captured: [9, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1, d2, e2, f2], play: e1, board: "4 3 4 4 1 4 / 1 8 0 2 1 5 / 1 0 2 1 3 1", captured: [9, 0], next: north}
      - {legal: [a2, b2, a3, b3, c3, d3, e3, f3], play: a3, board: "0 3 4 4 1 4 / 2 9 1 0 2 6 / 1 1 3 0 4 0", captured: [9, 0], next: south}
      - {legal: [a1, b1, c1, e1, e2, f2], play: a1, board: "1 0 0 1 2 5 / 1 1 1 2 0 8 / 1 0 0 1 1 2", captured: [27, 0], next: north}
      - {legal: [a2, b2, c2, a3, d3, e3, f3], play: d3, board: "1 0 1 0 2 5 / 1 1 1 2 0 8 / 1 0 0 1 1 2", captured: [27, 0], next: south}
      - {legal: [a1, d1, e1, f1, d2, f2], play: e1, board: "2 1 1 0 2 5 / 0 2 2 0 1 9 / 1 0 0 1 0 0", captured: [27, 0], next: north}
      - {legal: [b2, c2, a3, b3, c3, e3, f3], play: a3, board: "0 1 1 0 2 5 / 1 0 3 1 0 10 / 1 0 0 1 0 1", captured: [27, 0], next: south}
      - {legal: [a1, d1, f1, d2, f2], play: a1, board: "0 0 0 0 0 5 / 1 1 1 0 0 11 / 0 0 0 0 1 0", captured: [34, 0], next: north}
      - {legal: [a2, b2, c2, f3], play: b2, board: "0 0 0 0 0 5 / 1 0 0 1 1 11 / 0 0 0 0 1 0", captured: [34, 0], next: south}
      - {legal: [e1, d2, e2, f2], play: f2, board: "1 1 1 1 1 0 / 2 1 1 2 2 0 / 1 1 1 1 2 1", captured: [34, 0], next: north}
      - {legal: [a2, b2, c2, a3, b3, c3, d3, e3], play: d3, board: "1 0 0 1 0 0 / 4 1 2 0 3 0 / 2 0 0 0 3 0", captured: [34, 3], next: south}
      - {legal: [a1, e1, e2], play: e2, board: "0 1 1 1 0 0 / 5 0 3 1 0 0 / 2 0 0 0 3 0", captured: [34, 3], next: north}
      - {legal: [a2, c2, b3, c3, d3], play: b3, board: "0 0 1 1 0 0 / 0 1 4 2 1 1 / 0 0 0 0 3 1", captured: [34, 5], next: south}
      - {legal: [e1, f1, d2, e2, f2], play: f2, board: "1 1 0 2 1 0 / 1 2 0 3 0 0 / 0 0 0 0 3 1", captured: [34, 5], next: north}
      - {legal: [a2, b2, a3, b3, d3, e3], play: a3, board: "0 1 0 2 1 0 / 0 3 1 3 0 0 / 0 0 0 0 3 1", captured: [34, 5], next: south}
      - {legal: [e1, f1, d2], play: e1, board: "1 1 0 2 0 0 / 1 4 2 0 0 1 / 0 0 0 0 0 2", captured: [35, 5], next: north}
      - {legal: [a2, b2, c2, a3, b3, d3], play: c2, board: "1 1 0 2 0 0 / 1 4 0 1 1 1 / 0 0 0 0 0 2", captured: [35, 5], next: south}
      - {legal: [f1, d2, e2, f2], play: e2, board: "0 0 0 0 1 1 / 0 0 0 0 0 1 / 0 0 0 1 0 2", captured: [43, 5], next: north}
      - {legal: [e3, f3], play: e3, board: "0 0 1 0 0 1 / 0 0 0 0 0 1 / 0 0 0 0 0 2", captured: [43, 6], next: south}
      - {legal: [f1, f2], play: f2, board: "0 0 1 0 0 1 / 0 0 0 0 1 0 / 0 0 0 0 0 2", captured: [43, 6], next: north}
      - {legal: [c3, f3], play: f3, board: "0 0 1 1 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 2", captured: [43, 7], next: south}
      - {legal: [f1], play: f1, board: "0 0 1 1 0 0 / 0 0 0 0 1 1 / 0 0 0 0 0 0", captured: [43, 7], next: north}
      - {legal: [c3, d3], play: d3, board: "1 1 0 0 0 0 / 0 0 0 0 1 1 / 0 0 0 0 0 0", captured: [43, 7], next: south}
