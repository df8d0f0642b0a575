# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: isolo
examples:
  - name: the right-hand column is out of play at first
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 2 17", next: south}
    steps:
      # g1 lifts 2: past h1 and h2, g2=1 f2=1.
      - {legal: [g1, h1], play: g1, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 1 1 0 / 0 0 0 0 0 0 0 17", next: north}

  - name: playing the corner brings that column in
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 2", next: south}
    steps:
      # h1 lifts 2: h2=1 g2=1. North stays in the first phase.
      - {play: h1, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 1 1 / 0 0 0 0 0 0 0 0", marks: {a3: closed, a4: closed}, next: north}

  - name: captured seeds go back to where the lap began
    from: {board: "0 1 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 0 3 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # e2 lifts 3: d2=1 c2=1 b2=2. South takes b3 and b4. They are sown from e2 itself: e2=1 d2=2. d2 lifts 2:
      # c2=2 b2=3. b2 lifts 3: a2=1 a1=1 b1=1.
      - {play: e2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 2 0 1 0 0 0 / 1 1 0 0 0 0 0 0", next: north}
