# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: katra-boaoaka
examples:
  - name: an empty inner hole captures, and goes on with its seed
    from: {board: "0 1 0 0 1 0 0 0 / 0 1 0 0 0 0 0 0 / 0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=1. South takes b3 and b4, and sows them with b2: a2=1 a1=1 b1=1.
      - {play: [d2, ccw], board: "0 0 0 0 1 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", next: north}

  - name: but not a lone seed
    from: {board: "0 0 0 0 0 0 0 0 / 0 0 0 0 0 1 0 0 / 0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2 clockwise: e2=1 f2=1. The turn ends.
      - {play: [d2, cw], board: "0 0 0 0 0 0 0 0 / 0 0 0 0 0 1 0 0 / 0 0 0 0 1 1 0 0 / 0 0 0 0 0 0 0 0", state: {way: [2, 0]}, next: north}
