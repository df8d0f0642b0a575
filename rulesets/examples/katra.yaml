# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: katra
examples:
  - name: the last seed goes on with the captured ones
    from: {board: "0 2 0 0 0 0 0 0 / 0 2 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b3, and sows it with one seed of b2: a2=1 a1=1 b1=1.
      - {play: d2, board: "0 2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", next: north}

  - name: the outer row is open once the inner one is empty
    from: {board: "0 2 0 0 1 0 0 0 / 0 0 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b4, and sows it with one seed of b2: a2=1 a1=1 b1=1.
      - {play: d2, board: "0 0 0 0 1 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", next: north}
