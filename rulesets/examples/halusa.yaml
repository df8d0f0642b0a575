# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: halusa
examples:
  - name: a run of even holes in the player's own row is captured
    from: {board: "0 0 0 0 0 5 / 3 1 3 5 0 1", captured: [27, 27], next: south}
    steps:
      # a1 lifts 3: b1=2 c1=4 d1=6. South takes all three; a1 is empty and ends the run.
      - {play: a1, board: "0 0 0 0 0 5 / 0 0 0 0 0 1", captured: [39, 27], next: north}

  - name: an even hole in the opponent's row is safe
    from: {board: "0 0 0 0 0 3 / 2 0 0 0 0 1", captured: [33, 33], next: south}
    steps:
      # f1 lifts 1: f2=4.
      - {play: f1, board: "0 0 0 0 0 4 / 2 0 0 0 0 0", captured: [33, 33], next: north}

  - name: a run goes back into the opponent's row, and the empty row must be fed
    from: {board: "1 2 0 0 0 3 / 1 0 0 0 0 7", captured: [29, 29], next: south}
    steps:
      # f1 lifts 7: f2=4 e2=1 d2=1 c2=1 b2=3 a2=2 a1=2. South takes a1 and a2.
      - {play: f1, board: "0 3 1 1 1 4 / 0 0 0 0 0 0", captured: [33, 29], next: north}
      # Only b2 reaches South's row.
      - {legal: [b2]}

  - name: the same run kept to its row
    ruleset: "halusa:chain=own-row"
    from: {board: "1 2 0 0 0 3 / 1 0 0 0 0 7", captured: [29, 29], next: south}
    steps:
      # f1 lifts 7: f2=4 e2=1 d2=1 c2=1 b2=3 a2=2 a1=2. South takes a1.
      - {play: f1, board: "2 3 1 1 1 4 / 0 0 0 0 0 0", captured: [31, 29], next: north}

  - name: a player who cannot feed takes the rest
    from: {board: "1 0 0 0 0 0 / 0 2 0 0 0 0", captured: [34, 35], next: north}
    steps:
      # a2 lifts 1: a1=1. Neither a1 nor b1 reaches North's empty row: South takes the 3.
      - {play: a2, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [37, 35], result: south}

  - name: or the player who moved last does
    ruleset: "halusa:leftovers=last-mover"
    from: {board: "1 0 0 0 0 0 / 0 2 0 0 0 0", captured: [34, 35], next: north}
    steps:
      # a2 lifts 1: a1=1. South cannot feed, and North takes the 3.
      - {play: a2, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [34, 38], result: north}
