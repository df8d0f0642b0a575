# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: kanji-guti
examples:
  - name: the players own the two ends of the board
    steps:
      # South has the six holes to the left of the centre.
      - {legal: [a1, b1, c1, a2, b2, c2], board: "12 12 12 0 12 12 12 / 12 12 12 1 12 12 12", captured: [0, 0], next: south}

  - name: the hole opposite the gap is captured
    from: {board: "0 0 5 0 0 0 2 / 1 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1. c1 is empty, so South takes c2.
      - {play: a1, board: "0 0 0 0 0 0 2 / 0 1 0 0 0 0 0", captured: [5, 0], next: north}

  - name: a relay lifts a central hole
    from: {board: "0 0 0 0 0 4 1 / 0 1 0 1 0 0 0", captured: [0, 0], next: south}
    steps:
      # b1 lifts 1: c1=1. d1 is lifted: e1=1. f1 is empty, so South takes f2.
      - {legal: [b1], play: b1, board: "0 0 0 0 0 0 1 / 0 0 1 0 1 0 0", captured: [4, 0], next: north}
