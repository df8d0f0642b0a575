# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gabata-aksum
examples:
  - name: the left-hand hole waits, and a four becomes a wegue
    from: {board: "0 0 0 0 0 3 / 1 0 0 1 0 0 / 2 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 has no more than three, and there is another move. d2 lifts 1: f3=4, North's hole.
      - {legal: [d2], play: d2, board: "0 0 0 0 0 4 / 1 0 0 0 0 0 / 2 0 0 0 0 0", captured: [0, 0], next: north, marks: {f3: south wegue}}
      - {legal: [a2]}

  - name: a hole whose first seeds have not moved is sown on
    from: {board: "0 0 0 0 0 3 / 1 0 0 1 0 0 / 2 0 0 0 0 0", captured: [0, 0], next: south, marks: {f3: untouched}}
    steps:
      # d2 lifts 1: f3=4. f3 lifts 4: e3=1 d3=1 c3=1 b3=1.
      - {play: d2, board: "0 1 1 1 1 0 / 1 0 0 0 0 0 / 2 0 0 0 0 0", captured: [0, 0], next: north}

  - name: landing in the opponent's wegue takes two
    from: {board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 1 5 0 0 0 0", captured: [0, 0], next: south, marks: {b1: north wegue}}
    steps:
      # a1 is the only move. It lifts 1: b1=6, and South takes 2.
      - {legal: [a1], play: a1, board: "0 1 0 0 0 0 / 0 0 0 0 0 0 / 0 4 0 0 0 0", captured: [2, 0], next: north}

  - name: the opponent's only hole is left one seed
    from: {board: "0 0 0 0 0 0 / 0 1 3 0 0 0 / 0 0 0 0 0 0", captured: [25, 25], next: south, round: 2, owners: {a3: south, b3: south, c3: south, d3: south, e3: south, f3: south, a2: south, b2: south}}
    steps:
      # b2 lifts 1: c2=4. North owns no other hole, so South takes three.
      - {play: b2, board: "0 0 0 0 0 0 / 0 0 1 0 0 0 / 0 0 0 0 0 0", captured: [28, 25], next: north}

  - name: two spare seeds win a hole
    from: {board: "0 0 0 0 0 3 / 0 0 0 1 0 0 / 0 0 0 0 0 0", captured: [25, 25], next: south}
    steps:
      # d2 lifts 1: f3=4, a wegue. Nobody can move. South's 29 is nine holes and 2 over; North's odd
      # seed makes ten.
      - {play: d2, board: "3 3 3 3 3 3 / 3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: north, round: 2, owners: {f3: south}}
