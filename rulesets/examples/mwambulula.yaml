# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: mwambulula
examples:
  - name: a player who is low may enter the reserve
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0", reserve: [16, 16], next: south}
    steps:
      # a1 lifts 1: b1=1. South adds a seed to each of the sixteen holes.
      - {play: [a1, enter], board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 1 1 1 1 1 1 / 1 2 1 1 1 1 1 1", reserve: [0, 16], next: north}

  - name: captured seeds go back to where the lap began
    from: {board: "0 1 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 0 3 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # e2 lifts 3: d2=1 c2=1 b2=2. South takes b3 and b4. They are sown from e2 itself: e2=1 d2=2. d2 lifts 2:
      # c2=2 b2=3. b2 lifts 3: a2=1 a1=1 b1=1.
      - {play: e2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 2 0 1 0 0 0 / 1 1 0 0 0 0 0 0", next: north}

  - name: an outer hole captures too
    from: {board: "0 0 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0", next: south}
    steps:
      # a1 lifts 1: b1=2. South takes b3, and sows it from a1 itself: a1=1.
      - {play: a1, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 2 0 0 0 0 0 0", next: north}
