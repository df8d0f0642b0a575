# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: motiq
examples:
  - name: sowing goes on from the hole after a capture
    from: {board: "1 0 0 0 0 0 0 / 1 3 2 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=4, which South takes. c1 is lifted: d1=1 e1=1.
      - {play: a1, board: "1 0 0 0 0 0 0 / 0 0 0 1 1 0 0", captured: [4, 0], next: north}

  - name: the richer player gains a hole
    from: {board: "0 0 0 0 0 0 3 / 0 0 0 0 0 0 1", captured: [28, 24], next: south}
    steps:
      # g1 lifts 1: g2=4, which South takes. South's 32 seeds fill eight holes, and North begins.
      - {play: g1, board: "4 4 4 4 4 4 4 / 4 4 4 4 4 4 4", captured: [0, 0], next: north,
         owners: {g2: south}}
