# Random play recorded from Ludii 1.3.12.
ruleset: ovalhu
examples:
  - name: random game 2
    steps:
      - {board: "8 8 8 8 8 8 8 8 / 8 8 8 8 8 8 8 8", captured: [0, 0], next: south}
      - {legal: [a1, b1, c1, d1, e1, f1, g1, h1], play: c1, board: "9 9 0 9 9 9 0 9 / 9 9 1 9 9 9 9 9", captured: [10, 0], next: north}
      - {legal: [a2, b2, d2, e2, f2, h2], play: b2, board: "1 6 2 0 3 4 2 15 / 16 0 8 1 3 15 2 15", captured: [10, 25], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1, h1], play: d1, board: "1 17 13 1 2 1 0 1 / 0 1 19 3 11 0 1 2", captured: [30, 25], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2, h2], play: h2, board: "1 17 13 1 2 1 1 0 / 0 1 19 3 11 0 0 2", captured: [30, 26], next: south}
      - {legal: [b1, c1, d1, e1, h1], play: d1, board: "1 17 13 1 2 1 0 0 / 0 1 19 0 12 1 1 2", captured: [31, 26], next: north}
      - {legal: [a2, b2, c2, d2, e2, f2], play: d2, board: "2 18 0 1 3 0 1 1 / 1 2 20 0 13 2 2 3", captured: [31, 28], next: south}
      - {legal: [a1, b1, c1, e1, f1, g1, h1], play: g1, board: "11 0 9 6 0 2 1 0 / 6 2 1 0 3 12 4 1", captured: [42, 28], next: north}
      - {legal: [a2, c2, d2, f2, g2], play: c2, board: "13 2 1 7 1 0 2 1 / 8 0 3 2 5 1 5 2", captured: [42, 33], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1, h1], play: f1, board: "0 5 0 1 1 4 6 5 / 11 0 6 5 0 1 3 1", captured: [46, 33], next: north}
      - {legal: [b2, d2, e2, f2, g2, h2], play: f2, board: "0 2 3 0 0 0 0 6 / 13 0 8 1 1 2 4 2", captured: [46, 40], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1, h1], play: c1, board: "0 2 3 0 0 0 1 7 / 13 0 0 2 2 3 0 3", captured: [52, 40], next: north}
      - {legal: [b2, c2, g2, h2], play: c2, board: "1 3 0 0 0 1 0 7 / 13 0 0 2 2 0 0 3", captured: [52, 44], next: south}
      - {legal: [a1, d1, e1, h1], play: a1, board: "1 3 0 1 1 2 1 8 / 0 1 1 0 3 1 1 4", captured: [56, 44], next: north}
      - {legal: [a2, b2, d2, e2, f2, g2, h2], play: e2, board: "2 0 1 0 0 2 1 8 / 1 0 2 1 3 1 1 4", captured: [56, 45], next: south}
      - {legal: [a1, c1, d1, e1, f1, g1, h1], play: a1, board: "2 0 1 0 0 2 1 8 / 0 1 2 1 3 1 1 4", captured: [56, 45], next: north}
      - {legal: [a2, c2, f2, g2, h2], play: f2, board: "2 0 1 1 1 0 1 8 / 0 1 2 0 3 1 1 4", captured: [56, 46], next: south}
      - {legal: [b1, c1, e1, f1, g1, h1], play: g1, board: "0 1 0 2 0 1 2 0 / 1 2 0 1 4 0 1 1", captured: [66, 46], next: north}
      - {legal: [b2, d2, f2, g2], play: d2, board: "1 1 0 0 0 1 2 0 / 1 0 0 1 4 0 1 1", captured: [66, 49], next: south}
      - {legal: [a1, d1, e1, g1, h1], play: g1, board: "1 1 0 0 0 1 2 1 / 1 0 0 1 4 0 0 0", captured: [67, 49], next: north}
      - {legal: [a2, b2, f2, g2, h2], play: b2, board: "0 0 0 0 0 1 2 1 / 0 1 1 1 4 0 0 0", captured: [67, 50], next: south}
      - {legal: [b1, c1, d1, e1], play: d1, board: "0 0 0 1 1 0 3 0 / 0 1 1 0 0 1 1 1", captured: [68, 50], next: north}
      - {legal: [d2, e2, g2], play: d2, board: "0 0 1 0 1 0 3 0 / 0 1 0 0 0 1 1 1", captured: [68, 51], next: south}
      - {legal: [b1, f1, g1, h1], play: g1, board: "0 0 1 0 1 0 3 1 / 0 1 0 0 0 1 0 0", captured: [69, 51], next: north}
      - {legal: [c2, e2, g2, h2], play: c2, board: "0 1 0 0 1 0 3 1 / 0 0 0 0 0 1 0 0", captured: [69, 52], next: south}
