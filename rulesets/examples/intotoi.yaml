# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: intotoi
examples:
  - name: the opening sows two of three seeds
    steps:
      # Two seeds from k1: l1=4 l2=1, which was empty.
      - {legal: [k1], play: k1, board: "3 3 0 3 3 0 3 3 0 3 3 1 / 0 3 3 0 3 3 0 3 3 0 1 4", captured: [0, 0], next: north}
      - {legal: [b2, d2]}

  - name: a sowing that comes home to an occupied hole captures
    from: {board: "5 0 0 0 0 0 0 0 0 0 0 11 / 1 0 0 0 0 0 0 0 0 0 0 1", captured: [0, 0], next: south}
    steps:
      # l1 lifts 1: l2=12. l2 lifts 12: one in each of k2 ... b2, a2=6, a1=2. South takes a2.
      - {play: l1, board: "0 1 1 1 1 1 1 1 1 1 1 0 / 2 0 0 0 0 0 0 0 0 0 0 0", captured: [6, 0], next: north}
