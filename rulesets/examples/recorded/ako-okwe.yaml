# Random play recorded from Ludii 1.3.12.
ruleset: "ako-okwe"
examples:
  - name: random game 5
    steps:
      - {board: "10 10 10 10 10 / 10 10 10 10 10", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: d1, board: "11 11 11 11 11 / 11 11 11 1 11", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: a2, board: "2 12 12 12 12 / 12 12 12 2 12", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: d1, board: "2 12 12 12 12 / 12 12 13 1 12", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: b2, board: "4 2 13 13 13 / 13 13 14 2 13", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "5 3 14 15 15 / 14 14 15 3 2", captured: [0, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "7 5 16 2 16 / 16 15 16 4 3", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: d1, board: "7 5 16 0 17 / 16 15 16 1 4", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, e2], play: b2, board: "8 1 16 0 17 / 17 16 17 1 4", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: c1, board: "9 3 18 2 19 / 18 17 2 3 6", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "11 5 20 4 2 / 20 19 4 5 7", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "13 7 22 6 4 / 2 21 6 7 9", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: d2, board: "14 8 23 1 4 / 3 22 6 7 9", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "14 8 23 1 4 / 1 23 7 7 9", captured: [3, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "14 8 23 1 1 / 1 23 8 8 10", captured: [3, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "14 8 23 1 1 / 0 23 8 8 10", captured: [4, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "14 8 23 1 1 / 0 23 8 8 10", captured: [4, 0], next: south}
      - {legal: [b1, c1, d1, e1], play: d1, board: "15 9 24 2 1 / 1 24 9 1 10", captured: [4, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "15 9 24 2 1 / 1 24 9 1 10", captured: [4, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: a1, board: "15 9 24 2 1 / 0 24 9 1 10", captured: [5, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: c2, board: "17 11 3 5 4 / 2 26 11 3 13", captured: [5, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: c1, board: "18 12 4 6 5 / 3 27 2 4 14", captured: [5, 0], next: north}
      - {legal: [a2, b2, c2, d2, e2], play: e2, board: "19 13 5 7 1 / 3 27 2 4 14", captured: [5, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1], play: e1, board: "20 14 0 9 3 / 4 28 3 5 2", captured: [12, 0], next: north}
      - {legal: [a2, b2, d2, e2], play: b2, board: "22 2 1 10 4 / 6 30 4 6 3", captured: [12, 0], next: south}
