# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: meusueb
examples:
  - name: after a capture the next hole is sown
    from: {board: "0 0 0 0 0 5 / 1 3 2 0 0 1", captured: [16, 20], next: south}
    steps:
      # a1 lifts 1: b1=4. South takes it. c1 lifts 2: d1=1 e1=1.
      - {play: a1, board: "0 0 0 0 0 5 / 0 0 0 1 1 1", captured: [20, 20], next: north}

  - name: with only lone seeds left, each moves one and takes their row
    from: {board: "1 0 0 1 0 0 / 2 0 0 0 0 0", captured: [24, 20], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=1. No hole now holds more than one.
      - {play: a1, board: "1 0 0 1 0 0 / 0 1 1 0 0 0", captured: [24, 20], next: north}
      # North's closing move: a2 to a1.
      - {play: a2, board: "0 0 0 1 0 0 / 1 1 1 0 0 0", captured: [24, 20], next: south}
      # South's: b1 to c1, with no relay. South takes 3 and North 1.
      - {play: b1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [27, 21], result: south}
