# Random play recorded from Ludii 1.3.12.
ruleset: "oware:grand-slam=forbidden,length=played-out"
examples:
  - name: random game 3, part 1
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "4 4 4 4 4 4 / 0 5 5 5 5 4", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: a2, board: "0 4 4 4 4 4 / 1 6 6 6 5 4", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "0 4 4 4 4 4 / 0 7 6 6 5 4", captured: [0, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "1 5 5 5 0 4 / 0 7 6 6 5 4", captured: [0, 0], next: south}
      - {legal: [b1, c1, d1, e1, f1], play: b1, board: "1 5 5 6 1 5 / 0 0 7 7 6 5", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "2 6 0 6 1 5 / 1 1 8 7 6 5", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: d1, board: "2 7 1 7 2 6 / 1 1 8 0 7 6", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: c2, board: "2 8 0 7 2 6 / 1 1 8 0 7 6", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: f1, board: "0 9 1 8 3 7 / 1 1 8 0 7 0", captured: [3, 0], next: north}
      - {legal: [b2, c2, d2, e2, f2], play: e2, board: "0 10 2 9 0 7 / 1 1 8 0 7 0", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, e1], play: e1, board: "1 11 3 10 1 8 / 1 1 8 0 0 1", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "2 12 4 0 1 9 / 2 2 9 1 1 2", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1], play: f1, board: "2 12 4 0 0 10 / 2 2 9 1 1 0", captured: [5, 0], next: north}
      - {legal: [a2, b2, c2, f2], play: a2, board: "0 12 4 0 0 10 / 0 0 9 1 1 0", captured: [5, 6], next: south}
      - {legal: [c1, d1, e1], play: e1, board: "0 12 4 0 0 10 / 0 0 9 1 0 1", captured: [5, 6], next: north}
