# Random play recorded from Ludii 1.3.12.
ruleset: "english-wari-st-lucia:feed=always,cycles=play-on"
examples:
  - name: random game 5, part 2
    from: {board: "3 2 5 1 6 2 / 2 7 1 0 13 2", captured: [0, 4], next: north}
    steps:
      - {legal: [a2, b2, c2, e2, f2], play: a2, board: "0 2 5 1 6 2 / 3 8 2 0 13 2", captured: [0, 4], next: south}
      - {legal: [a1, b1, c1, e1, f1], play: a1, board: "0 2 5 1 6 2 / 0 9 3 1 13 2", captured: [0, 4], next: north}
      - {legal: [b2, c2, e2, f2], play: f2, board: "0 2 5 2 7 0 / 0 9 3 1 13 2", captured: [0, 4], next: south}
      - {legal: [b1, c1, e1, f1], play: c1, board: "0 2 5 2 7 0 / 0 9 0 2 14 3", captured: [0, 4], next: north}
      - {legal: [b2, c2, d2, e2], play: b2, board: "1 0 5 2 7 0 / 1 9 0 2 14 3", captured: [0, 4], next: south}
      - {legal: [b1, d1, e1, f1], play: d1, board: "1 0 5 2 7 0 / 1 9 0 0 15 0", captured: [4, 4], next: north}
      - {legal: [c2, d2, e2], play: c2, board: "2 1 0 2 7 0 / 2 10 1 0 15 0", captured: [4, 4], next: south}
      - {legal: [a1, b1, e1], play: e1, board: "3 2 1 0 9 2 / 3 11 2 1 0 2", captured: [8, 4], next: north}
      - {legal: [a2, b2, e2, f2], play: b2, board: "0 0 1 0 9 2 / 0 11 2 1 0 2", captured: [8, 12], next: south}
      - {legal: [b1, c1, f1], play: f1, board: "0 0 1 0 10 3 / 0 11 2 1 0 0", captured: [8, 12], next: north}
      - {legal: [e2, f2], play: e2, board: "1 1 2 1 0 3 / 1 12 3 2 1 1", captured: [8, 12], next: south}
