# Model-traced from the rules as commonly described. "c1=2" is what c1 holds once its seed has fallen.
ruleset: mangala-modern
examples:
  - name: making an opponent's hole even captures it
    from: {board: "4 0 0 0 3 2 / 1 0 0 0 0 4", captured: [17, 17], next: south}
    steps:
      # f1 lifts 4: f1=1, the store, f2=3 e2=4. South takes e2.
      - {play: f1, board: "4 0 0 0 0 3 / 1 0 0 0 0 1", captured: [22, 17], next: north}

  - name: a lone seed moves on, and captures the hole opposite
    from: {board: "0 6 0 0 0 2 / 1 0 0 0 0 3", captured: [18, 18], next: south}
    steps:
      # a1 lifts 1: b1=1. b1 was empty, so South takes it and the 6 in b2.
      - {play: a1, board: "0 0 0 0 0 2 / 0 0 0 0 0 3", captured: [25, 18], next: north}

  - name: emptying the opponent's row gives them the rest
    from: {board: "0 6 0 0 0 0 / 1 0 0 0 0 3", captured: [19, 19], next: south}
    steps:
      # a1 lifts 1: b1=1. South takes b1 and b2. North's row is empty, so North takes f1.
      - {play: a1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [26, 22], result: south}
