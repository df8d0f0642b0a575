# Random play recorded from Ludii 1.3.12.
ruleset: "boukerourou"
examples:
  - name: random game 1
    steps:
      - {board: "6 6 6 6 / 6 6 6 6", next: south}
      - {legal: [a1, b1, c1, d1], play: c1, board: "7 7 7 7 / 7 6 0 7", next: north}
      - {legal: [a2, b2, c2, d2], play: a2, board: "0 8 8 8 / 8 7 1 8", next: south}
      - {legal: [a1, b1, c1, d1], play: c1, board: "0 8 8 8 / 8 7 0 9", next: north}
      - {legal: [b2, c2, d2], play: d2, board: "2 11 1 2 / 10 9 2 11", next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "3 12 2 3 / 11 1 4 12", next: north}
      - {legal: [a2, b2, c2, d2], play: a2, board: "0 12 2 3 / 12 2 5 12", next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "0 12 2 3 / 12 0 6 13", next: north}
      - {legal: [b2, c2, d2], play: b2, board: "2 1 3 4 / 14 2 8 14", next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "4 3 5 6 / 16 4 9 1", next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "5 4 0 6 / 17 5 10 1", next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "5 4 0 7 / 17 5 10 0", next: north}
      - {legal: [a2, b2, d2], play: b2, board: "6 0 0 7 / 18 6 11 0", next: south}
      - {legal: [a1, b1, c1], play: a1, board: "8 2 2 9 / 2 9 14 2", next: north}
      - {legal: [a2, b2, c2, d2], play: a2, board: "1 3 3 10 / 0 11 16 4", next: south}
      - {legal: [b1, c1, d1], play: d1, board: "2 4 4 11 / 0 11 16 0", next: north}
      - {legal: [a2, b2, c2, d2], play: d2, board: "4 6 6 1 / 1 12 17 1", next: south}
      - {legal: [a1, b1, c1, d1], play: b1, board: "5 7 8 3 / 2 1 19 3", next: north}
      - {legal: [a2, b2, c2, d2], play: b2, board: "6 0 9 4 / 3 2 20 4", next: south}
      - {legal: [a1, b1, c1, d1], play: d1, board: "7 1 10 5 / 3 2 20 0", next: north}
      - {legal: [a2, b2, c2, d2], play: a2, board: "0 2 11 6 / 4 3 21 1", next: south}
      - {legal: [a1, b1, c1, d1], play: c1, board: "3 5 14 9 / 6 5 2 4", next: north}
      - {legal: [a2, b2, c2, d2], play: c2, board: "5 7 1 10 / 8 7 4 0", next: south}
      - {legal: [a1, b1, c1], play: b1, board: "6 8 2 11 / 9 0 5 1", next: north}
      - {legal: [a2, b2, c2, d2], play: d2, board: "8 10 4 1 / 10 1 6 2", next: south}
