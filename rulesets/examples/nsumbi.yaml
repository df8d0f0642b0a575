# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: nsumbi
examples:
  - name: nothing is captured on the first turn
    steps:
      # c2 lifts 2: b2=3 a2=3, facing two occupied holes. a2 lifts 3: a1=3 b1=3 c1=3. c1: d1=3 e1=3 f1=3. f1:
      # g1=3 h1=3 h2=3. h2: g2=3 f2=3 e2=3. e2: d2=3 c2=1 b2=4. b2 lifts 4: a2=1 a1=4 b1=4 c1=1.
      - {play: c2, board: "2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 / 1 0 1 3 0 3 3 0 / 4 4 1 3 3 0 3 3", next: north}

  - name: captured seeds go back to where the lap began
    from: {board: "0 1 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 0 3 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # e2 lifts 3: d2=1 c2=1 b2=2. South takes b3 and b4. They are sown from e2 itself: e2=1 d2=2. d2 lifts 2:
      # c2=2 b2=3, which now faces nothing. b2 lifts 3: a2=1 a1=1 b1=1.
      - {play: e2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 2 0 1 0 0 0 / 1 1 0 0 0 0 0 0", next: north}
