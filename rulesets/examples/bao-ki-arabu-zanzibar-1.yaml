# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: bao-ki-arabu-zanzibar-1
examples:
  - name: the outer hole is taken though the inner is empty
    from: {board: "3 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2 counterclockwise: b2=1 a2=1. South takes a4.
      - {play: [c2, ccw], board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [3, 0], next: north}

  - name: a move may go clockwise
    from: {board: "1 0 0 0 1 0 0 0 / 0 0 0 0 1 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2 clockwise: d2=1 e2=1. South takes e3 and e4.
      - {play: [c2, cw], board: "1 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 1 1 0 0 0 / 0 0 0 0 0 0 0 0", captured: [2, 0], next: north}
