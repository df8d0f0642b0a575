# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: mefuvha
examples:
  - name: the opening is from the third inner hole
    ruleset: "mefuvha:width=6"
    steps:
      # c2 lifts 2: b2=2 a2=1. a2 was empty, so South takes a3 and a4, then chooses d4.
      - {legal: [c2], play: [c2, d4], board: "0 2 2 0 2 2 / 0 2 2 2 1 0 / 1 2 0 2 2 2 / 2 2 2 2 2 2", captured: [6, 0], next: north}
      # North's third inner hole is d3.
      - {legal: [d3]}

  - name: a lone seed may start a relay
    ruleset: "mefuvha:width=6"
    from: {board: "1 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 1 1 0 0 0 0", next: south}
    steps:
      # a1 lifts 1: b1=2. b1 lifts 2: c1=1 d1=1.
      - {legal: [a1, b1], play: a1, board: "1 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 0 / 0 0 1 1 0 0", next: north}
