# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: tsoro-reentered-captures
examples:
  - name: captured seeds are sown on
    from: {board: "2 0 0 2 0 0 0 0 / 1 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. South takes a3 and a4, and sows the 3: a1=1 b1=1 c1=1.
      - {play: c2, board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 / 1 1 1 0 0 0 0 0", captured: [0, 0], next: north}

  - name: captured seeds capture again
    from: {board: "0 0 0 0 0 0 0 2 / 0 1 0 2 0 0 0 0 / 0 0 0 0 0 2 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # f2 lifts 2: e2=1 d2=1. South takes d3 and sows it: c2=1 b2=1. South takes b3 and sows it: a2=1.
      - {play: f2, board: "0 0 0 0 0 0 0 2 / 0 0 0 0 0 0 0 0 / 1 1 1 1 1 0 0 0 / 0 0 0 0 0 0 0 0", next: north}
