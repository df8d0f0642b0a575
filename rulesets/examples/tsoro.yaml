# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: tsoro
examples:
  - name: a last seed in an empty inner hole takes the column
    from: {board: "3 0 0 2 0 0 0 0 / 2 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. a2 was empty and faces seeds, so South takes a3 and a4.
      - {play: c2, board: "0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [5, 0], next: north}

  - name: an empty inner hole shields the outer one
    from: {board: "3 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. a3 is empty, so a4 stays.
      - {play: c2, board: "3 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [0, 0], next: north}

  - name: lone seeds go last, and only into empty holes
    from: {board: "2 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 / 0 0 0 1 0 0 0 0 / 1 1 0 0 0 0 0 0", next: south}
    steps:
      # South has only lone seeds; a1 would fall on b1. d2 lifts 1: c2=1, which faces c3.
      - {legal: [b1, d2], play: d2, board: "2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", captured: [1, 0], next: north}
      # North has a pair, and must play it.
      - {legal: [a4]}
