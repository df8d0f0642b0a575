# Random play recorded from Ludii 1.3.12.
ruleset: "sute"
examples:
  - name: random game 1
    steps:
      - {board: "1 1 1 1 1 1 1 1 / 0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 0 / 1 1 1 1 1 1 1 1", next: south}
      - {legal: [h1], play: h1, board: "1 1 1 1 1 1 1 1 / 0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 0", next: north}
      - {legal: [a4], play: a4, board: "0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 0", next: south}
      - {legal: [g1], play: g1, board: "0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 0 1", next: north}
      - {legal: [b4], play: b4, board: "1 0 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 0 1", next: south}
      - {legal: [f1], play: f1, board: "1 0 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 0 1 1", next: north}
      - {legal: [c4], play: c4, board: "1 1 0 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 0 1 1", next: south}
      - {legal: [e1], play: e1, board: "1 1 0 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 0 1 1 1", next: north}
      - {legal: [d4], play: d4, board: "1 1 1 0 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 0 1 1 1", next: south}
      - {legal: [d1], play: d1, board: "1 1 1 0 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 0 1 1 1 1", next: north}
      - {legal: [e4], play: e4, board: "1 1 1 1 0 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 0 1 1 1 1", next: south}
      - {legal: [c1], play: c1, board: "1 1 1 1 0 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 0 1 1 1 1 1", next: north}
      - {legal: [f4], play: f4, board: "1 1 1 1 1 0 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 1 0 1 1 1 1 1", next: south}
      - {legal: [b1], play: b1, board: "1 1 1 1 1 0 1 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 0 1 1 1 1 1 1", next: north}
      - {legal: [g4], play: g4, board: "1 1 1 1 1 1 0 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 1 0 1 1 1 1 1 1", next: south}
      - {legal: [a1], play: a1, board: "1 1 1 1 1 1 0 1 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 0 1 1 1 1 1 1 1", next: north}
      - {legal: [h4], play: h4, board: "1 1 1 1 1 1 1 0 / 1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1 / 0 1 1 1 1 1 1 1", next: south}
      - {legal: [a2], play: a2, board: "1 1 1 1 1 1 1 0 / 1 1 1 1 1 1 1 1 / 0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1", next: north}
      - {legal: [h3], play: h3, board: "1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 0 / 0 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1", next: south}
      - {legal: [b2], play: b2, board: "1 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 0 / 1 0 1 1 1 1 1 1 / 1 1 1 1 1 1 1 1", next: north}
