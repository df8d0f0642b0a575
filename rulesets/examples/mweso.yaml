# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: mweso
examples:
  - name: captured seeds go back to where the lap began
    from: {board: "0 1 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 0 3 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # e2 lifts 3: d2=1 c2=1 b2=2. South takes b3 and b4. They are sown after e2: d2=2 c2=2. c2 lifts 2: b2=3
      # a2=1.
      - {play: e2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 3 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: north}

  - name: a corner hole may go clockwise to capture
    from: {board: "0 0 1 0 2 0 0 0 / 0 0 1 0 0 0 0 0 / 2 0 1 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # a2 lifts 2 clockwise: b2=1 c2=2. South takes c3 and c4, and sows them after a2: b2=2 c2=3. c2 lifts 3:
      # d2=1 e2=1 f2=1.
      - {play: [a2, cw], board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 2 0 1 1 1 0 0 / 0 0 0 0 0 0 0 0", next: north}

  - name: a clockwise move may be allowed to capture with a later lap
    ruleset: "mweso:allowing=later"
    from: {board: "0 0 0 0 1 0 0 2 / 0 0 0 0 1 0 0 0 / 2 0 1 0 1 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # a2 lifts 2 clockwise: b2=1 c2=2. c2 lifts 2: d2=1 e2=2. South takes e3 and e4, and sows them
      # after c2: d2=2 e2=3. e2 lifts 3: f2=1 g2=1 h2=1.
      - {play: [a2, cw], board: "0 0 0 0 0 0 0 2 / 0 0 0 0 0 0 0 0 / 0 1 0 2 0 1 1 1 / 0 0 0 0 0 0 0 0", next: north}
