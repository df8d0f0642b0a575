# Model-traced from the account. Boards are drawn top row first: "a2 ... f2 / a1 ... f1".
# Seeds go a1 ... f1, f2 ... a2. In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: mangala
examples:
  - name: each player opens
    steps:
      - {board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: south}
      # a1 lifts 4: b1=5 c1=5 d1=5 e1=5. Five is not captured.
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "4 4 4 4 4 4 / 0 5 5 5 5 4", next: north}
      # f2 lifts 4: e2=5 d2=5 c2=5 b2=5.
      - {legal: [a2, b2, c2, d2, e2, f2], play: f2, board: "4 5 5 5 5 0 / 0 5 5 5 5 4", captured: [0, 0], next: south}

  - name: making two captures on one's own side
    from: {board: "0 0 3 0 0 0 / 2 0 1 0 0 5", captured: [18, 19], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=2. South takes c1; b1, behind it, holds 1.
      - {legal: [a1, c1, f1], play: a1, board: "0 0 3 0 0 0 / 0 1 0 0 0 5", captured: [20, 19], next: north}

  - name: making four captures on the opponent's side
    from: {board: "1 0 0 0 3 0 / 1 0 0 0 0 2", captured: [20, 21], next: south}
    steps:
      # f1 lifts 2: f2=1 e2=4. South takes e2; f2 holds 1.
      - {play: f1, board: "1 0 0 0 0 1 / 1 0 0 0 0 0", captured: [24, 21], next: north}

  - name: making one or three captures nothing
    from: {board: "0 0 0 0 0 1 / 1 2 0 0 0 0", captured: [22, 22], next: south}
    steps:
      # a1 lifts 1: b1=3.
      - {play: a1, board: "0 0 0 0 0 1 / 0 3 0 0 0 0", captured: [22, 22], next: north}
      # f2 lifts 1: e2=1.
      - {play: f2, board: "0 0 0 0 1 0 / 0 3 0 0 0 0", captured: [22, 22], next: south}

  - name: a chain runs back round the corner
    from: {board: "1 0 0 0 1 3 / 0 0 0 1 3 1", captured: [19, 19], next: south}
    steps:
      # e1 lifts 3: f1=2 f2=4 e2=2. South takes e2, f2 and f1, 8 seeds; e1 is empty.
      - {play: e1, board: "1 0 0 0 0 0 / 0 0 0 1 0 0", captured: [27, 19], next: north}

  - name: a three breaks the chain
    from: {board: "2 0 0 0 0 0 / 4 1 2 3 1 0", captured: [17, 18], next: south}
    steps:
      # a1 lifts 4: b1=2 c1=3 d1=4 e1=2. South takes e1 and d1, 6 seeds; c1 shields b1.
      - {play: a1, board: "2 0 0 0 0 0 / 0 2 3 0 0 0", captured: [23, 18], next: north}

  - name: North's chain runs back into North's own row
    from: {board: "3 3 0 0 0 0 / 1 3 0 0 0 1", captured: [20, 17], next: north}
    steps:
      # b2 lifts 3: a2=4 a1=2 b1=4. North takes b1, a1 and a2, 10 seeds; b2 is empty.
      - {legal: [a2, b2], play: b2, board: "0 0 0 0 0 0 / 0 0 0 0 0 1", captured: [20, 27], next: south}

  - name: twos and fours made on the way stay unless the last seed captures
    from: {board: "1 0 0 0 0 0 / 3 1 3 2 0 0", captured: [19, 19], next: south}
    steps:
      # a1 lifts 3: b1=2 c1=4 d1=3.
      - {play: a1, board: "1 0 0 0 0 0 / 0 2 4 3 0 0", captured: [19, 19], next: north}

  - name: a full circuit sows its origin
    from: {board: "0 0 0 0 0 0 / 13 0 0 0 0 0", captured: [17, 18], next: south}
    steps:
      # a1 lifts 13: one in each of b1 ... a2 (11), then a1=1 b1=2. South takes b1; a1 holds 1.
      - {play: a1, board: "1 1 1 1 1 1 / 1 0 1 1 1 1", captured: [19, 18], next: north}

  - name: a full circuit skips its origin
    ruleset: "mangala:origin=skip"
    from: {board: "0 0 0 0 0 0 / 13 0 0 0 0 0", captured: [17, 18], next: south}
    steps:
      # a1 lifts 13: one in each of b1 ... a2 (11), past a1, then b1=2 c1=2. South takes both.
      - {play: a1, board: "1 1 1 1 1 1 / 0 0 0 1 1 1", captured: [21, 18], next: north}

  - name: a player without seeds passes, and comes back in
    from: {board: "0 1 0 0 0 1 / 0 0 0 0 0 0", captured: [22, 24], next: north}
    steps:
      # b2 lifts 1: a2=1. South has nothing and passes.
      - {play: b2, board: "1 0 0 0 0 1 / 0 0 0 0 0 0", next: north}
      # a2 lifts 1: a1=1, which South can play.
      - {legal: [a2, f2], play: a2, board: "0 0 0 0 0 1 / 1 0 0 0 0 0", captured: [22, 24], next: south}

  - name: a player without seeds ends the game
    ruleset: "mangala:no-move=end"
    from: {board: "0 1 0 0 0 1 / 0 0 0 0 0 0", captured: [23, 23], next: north}
    steps:
      # b2 lifts 1: a2=1. South has nothing, so North takes a2 and f2.
      - {play: b2, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [23, 25], result: north}

  - name: emptying the board ends the game
    from: {board: "0 0 0 0 0 0 / 1 1 0 0 0 0", captured: [23, 23], next: south}
    steps:
      # a1 lifts 1: b1=2. South takes the last two seeds.
      - {play: a1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [25, 23], result: south}

  - name: equal captures are a draw
    from: {board: "1 1 0 0 0 0 / 0 0 0 0 0 0", captured: [24, 22], next: north}
    steps:
      # b2 lifts 1: a2=2. North takes the last two seeds.
      - {play: b2, captured: [24, 24], result: draw}

  - name: seven holes to a row
    ruleset: "mangala:width=7"
    steps:
      # e1 lifts 4: f1=5 g1=5 g2=5 f2=5.
      - {play: e1, board: "4 4 4 4 4 5 5 / 4 4 4 4 0 5 5", captured: [0, 0], next: north}

  - name: with three seeds to a hole the first move captures
    ruleset: "mangala:seeds=3"
    steps:
      # a1 lifts 3: b1=4 c1=4 d1=4. South takes all three; a1 is empty.
      - {play: a1, board: "3 3 3 3 3 3 / 0 0 0 0 3 3", captured: [12, 0], next: north}
