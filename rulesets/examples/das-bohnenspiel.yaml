# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: das-bohnenspiel
examples:
  - name: twos, fours and sixes are captured in both rows
    from: {board: "2 0 0 5 3 1 / 0 0 0 0 4 1", captured: [28, 28], next: south}
    steps:
      # e1 lifts 4: f1=2 f2=2 e2=4 d2=6. South takes all four.
      - {play: e1, board: "2 0 0 0 0 0 / 0 0 0 0 0 0", captured: [42, 28], next: north}

  - name: a player who cannot move gives up the rest
    from: {board: "0 0 0 0 0 2 / 0 0 0 0 0 1", captured: [35, 34], next: south}
    steps:
      # f1 lifts 1: f2=3.
      - {play: f1, board: "0 0 0 0 0 3 / 0 0 0 0 0 0", captured: [35, 34], next: north}
      # f2 lifts 3: e2=1 d2=1 c2=1. South cannot move, so North takes the 3.
      - {play: f2, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [35, 37], result: north}

  - name: eight is even, but is not captured
    from: {board: "0 0 0 0 0 2 / 2 1 7 0 0 0", captured: [30, 30], next: south}
    steps:
      # a1 lifts 2: b1=2 c1=8. With no capture in c1, b1 is safe too.
      - {play: a1, board: "0 0 0 0 0 2 / 0 2 8 0 0 0", captured: [30, 30], next: north}
