# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: kubuguza
examples:
  - name: captured seeds are sown after the hole last lifted
    from: {board: "0 1 0 0 2 0 0 0 / 0 1 0 0 0 0 0 0 / 0 1 0 0 3 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # e2 lifts 3: d2=1 c2=1 b2=2. South takes b3 and b4, and sows d2=2 c2=2. c2 lifts 2: b2=3 a2=1.
      - {play: e2, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 1 3 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0", next: north}

  - name: a relay may turn back to capture
    from: {board: "0 0 0 0 1 0 0 2 / 0 0 0 0 1 0 0 0 / 0 2 0 2 1 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=3. From b2 South turns: c2=2 d2=1 e2=2, takes e3 and e4, and sows c2=3 d2=2. d2 is
      # no turning hole, so it goes counterclockwise: c2=4 b2=1.
      - {play: [d2, cw], board: "0 0 0 0 0 0 0 2 / 0 0 0 0 0 0 0 0 / 0 1 4 0 2 0 0 0 / 0 0 0 0 0 0 0 0", next: north}
