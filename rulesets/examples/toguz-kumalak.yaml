# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: toguz-kumalak
examples:
  - name: the first seed goes back, and an even hole is captured
    steps:
      # g1 lifts 9: g1=1 h1=10 i1=10, then i2 ... d2 become 10. South takes d2.
      - {play: g1, board: "9 9 9 0 10 10 10 10 10 / 9 9 9 9 9 9 1 10 10", captured: [10, 0], next: north}

  - name: a three becomes a tuzdyk, which takes the seeds of both players
    from: {board: "5 0 0 0 0 0 0 2 0 / 5 0 0 0 0 0 0 0 3", captured: [70, 77], next: south}
    steps:
      # i1 lifts 3: i1=1 i2=1 h2=3. h2 becomes South's tuzdyk, and its seeds are South's.
      - {play: i1, board: "5 0 0 0 0 0 0 0 1 / 5 0 0 0 0 0 0 0 1", marks: {h2: south tuzdyk}, captured: [73, 77], next: north}
      # The lone seed in i2 moves on to h2, and goes to South.
      - {play: i2, board: "5 0 0 0 0 0 0 0 0 / 5 0 0 0 0 0 0 0 1", captured: [74, 77], next: south}

  - name: a player has only one tuzdyk
    from: {board: "5 0 0 0 0 0 0 2 0 / 5 0 0 0 0 0 0 0 3", captured: [70, 77], marks: {c2: south tuzdyk}, next: south}
    steps:
      # i1 lifts 3: i1=1 i2=1 h2=3. South already has c2, so the three stay.
      - {play: i1, board: "5 0 0 0 0 0 0 3 1 / 5 0 0 0 0 0 0 0 1", captured: [70, 77], next: north}

  - name: in Pantusov's game the ninth hole may be a tuzdyk
    ruleset: "toguz-kumalak:ninth-hole=allowed"
    from: {board: "2 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 10", captured: [75, 75], next: south}
    steps:
      # i1 lifts 10: i1=1, one in each of i2 ... b2, a2=3, which becomes South's tuzdyk.
      - {play: i1, board: "0 1 1 1 1 1 1 1 1 / 0 0 0 0 0 0 0 0 1", marks: {a2: south tuzdyk}, captured: [78, 75], next: north}
