# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: misoro-tsoro
examples:
  - name: a relay may stop in a misoro
    from: {board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0", next: south}
    steps:
      # a2 lifts 2: a1=1 b1=2, a misoro. South stops.
      - {play: [a2, stop], board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 2 0 0 0 0 0 0", next: north}

  - name: or go on from it
    from: {board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 / 0 1 0 0 0 0 0 0", next: south}
    steps:
      # a2 lifts 2: a1=1 b1=2. b1 lifts 2: c1=1 d1=1.
      - {play: [a2, go-on], board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 1 1 0 0 0 0", next: north}
