# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: deka
examples:
  - name: making three covers the hole, and its seeds are sown on
    from: {board: "0 0 0 0 0 1 / 1 2 0 0 0 0", next: south}
    steps:
      # a1 lifts 1: b1=3, which is covered. Its 3 go on: c1=1 d1=1 e1=1.
      - {play: a1, board: "0 0 0 0 0 1 / 0 0 1 1 1 0", marks: {b1: covered}, next: north}

  - name: one's own cover is skipped, the opponent's feeds the centre
    from: {board: "1 0 0 0 0 0 / 0 0 0 0 2 0", marks: {f1: covered, f2: covered}, next: south}
    steps:
      # e1 lifts 2: past f1; the seed for f2 goes to the centre; e2=1.
      - {play: e1, board: "1 0 0 0 1 0 / 0 0 0 0 0 0", captured: [1, 0], next: north}
