# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: owela-benguela
examples:
  - name: an odd row has three seeds a hole, less one
    ruleset: "owela-benguela:width=13"
    steps:
      # 38 seeds fill 19 holes from the left of the outer row.
      - {board: "2 2 2 2 2 2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 2 2 2 2 2", next: south}

  - name: captured seeds are sown on from the capture
    from: {board: "0 2 0 0 2 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0 0 0 0 0 / 0 1 0 2 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b3 and b4, and sows the 3: a2=1 a1=1 b1=1.
      - {play: d2, board: "0 0 0 0 2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 0 0 0 / 1 2 1 0 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 0 0 0 0", captured: [0, 0], next: north}
