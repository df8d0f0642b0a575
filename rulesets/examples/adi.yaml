# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: adi
examples:
  - name: a run of threes is captured
    from: {board: "4 0 0 2 2 1 / 1 0 0 0 0 3", captured: [17, 18], next: south}
    steps:
      # f1 lifts 3: f2=2 e2=3 d2=3. South takes d2 and e2.
      - {play: f1, board: "4 0 0 0 0 2 / 1 0 0 0 0 0", captured: [23, 18], next: north}

  - name: a player passes over a hole that they have emptied
    from: {board: "1 0 0 0 0 3 / 2 1 0 0 0 0", captured: [20, 21], next: south}
    steps:
      # b1 lifts 1: c1=1. f2 lifts 3: e2=1 d2=1 c2=1. a1 lifts 2: past b1, c1=2 d1=1.
      - {play: [b1, f2, a1], board: "1 0 1 1 1 0 / 0 0 2 1 0 0", captured: [20, 21], next: north}

  - name: the opponent's seed opens it again
    from: {board: "2 0 0 0 0 1 / 1 1 0 0 0 0", captured: [22, 21], next: south}
    steps:
      # b1 lifts 1: c1=1. a2 lifts 2: a1=2 b1=1. a1 lifts 2: b1=2 c1=2.
      - {play: [b1, a2, a1], board: "0 0 0 0 0 1 / 0 2 2 0 0 0", captured: [22, 21], next: north}

  - name: both players refill as many holes as the poorer can, from the right
    from: {board: "0 0 0 0 0 2 / 1 0 0 0 0 1", captured: [10, 34], next: south}
    steps:
      # f1 lifts 1: f2=3. South takes it, and then a1, the last seed. South's 14 fill three holes, with 2 over.
      # North also fills three, and keeps 22.
      - {play: f1, board: "4 4 4 0 0 0 / 0 0 0 4 4 4", round: 2, captured: [2, 22], next: north}
