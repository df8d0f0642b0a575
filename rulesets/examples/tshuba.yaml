# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: tshuba
examples:
  - name: a capture brings a hole of choice
    from: {board: "3 0 1 2 / 2 0 0 0 / 0 0 2 0 / 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. South takes a3 and a4, then chooses d4.
      - {play: [c2, d4], board: "0 0 1 0 / 0 0 0 0 / 1 1 0 0 / 0 0 0 0", captured: [7, 0], next: north}

  - name: with no shield the outer hole is taken alone
    ruleset: "tshuba:empty-inner=no-shield"
    from: {board: "3 0 0 2 / 0 0 0 0 / 0 0 2 0 / 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. a3 is empty; South takes a4, and declines another.
      - {play: [c2, pass], board: "0 0 0 2 / 0 0 0 0 / 1 1 0 0 / 0 0 0 0", captured: [3, 0], next: north}
