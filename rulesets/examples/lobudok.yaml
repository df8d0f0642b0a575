# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: lobudok
examples:
  - name: the end holes are passed over at first
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 8 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # a2 may not be played. c2 lifts 2: b2=1, past a2 and a1, b1=1.
      - {legal: [c2], play: c2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 8 1 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0", next: north}

  - name: a player with no other move opens their own end holes
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 2 0 1 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # South has only a lone seed among the twelve. a2 lifts 2: a1=1 b1=1.
      - {legal: [a2], play: a2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", marks: {a3: closed, a4: closed, h3: closed, h4: closed}, next: north}
