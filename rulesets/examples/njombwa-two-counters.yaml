# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: njombwa-two-counters
examples:
  - name: the first move can capture
    steps:
      # c2 lifts 2: b2=2 a2=1. a2 was empty, so South takes a3 and a4.
      - {play: c2, board: "0 2 2 2 2 2 2 2 / 0 2 2 2 2 2 1 0 / 1 2 0 2 2 2 2 2 / 2 2 2 2 2 2 2 2", captured: [4, 0], next: north}

  - name: lone seeds go last, and only into empty holes
    from: {board: "2 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 / 0 0 0 1 0 0 0 0 / 1 1 0 0 0 0 0 0", next: south}
    steps:
      # South has only lone seeds; a1 would fall on b1. d2 lifts 1: c2=1, which faces c3.
      - {legal: [b1, d2], play: d2, board: "2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", captured: [1, 0], next: north}
      # North has a pair, and must play it.
      - {legal: [a4]}
