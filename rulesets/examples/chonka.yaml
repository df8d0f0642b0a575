# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: chonka
examples:
  - name: the last seed is captured with those opposite
    from: {board: "0 5 0 0 0 0 2 / 1 0 0 0 0 0 1", captured: [44, 45], next: south}
    steps:
      # g1 lifts 1: South's store, which ends the turn.
      - {play: g1, board: "0 5 0 0 0 0 2 / 1 0 0 0 0 0 0", captured: [45, 45], next: north}
      # g2 lifts 2: f2=1 e2=1. e2 was empty, so North takes that seed; e1 has none.
      - {play: g2, board: "0 5 0 0 0 1 0 / 1 0 0 0 0 0 0", captured: [45, 46], next: south}
      # a1 lifts 1: b1=1. South takes it and b2, and has over half of the 98.
      - {play: a1, captured: [51, 46], result: south}

  - name: clockwise, the store is on the left
    ruleset: "chonka:direction=cw"
    from: {board: "0 5 0 0 0 0 2 / 1 0 0 0 0 0 1", captured: [44, 45], next: south}
    steps:
      # a1 lifts 1: South's store.
      - {play: a1, board: "0 5 0 0 0 0 2 / 0 0 0 0 0 0 1", captured: [45, 45], next: north}

  - name: exactly half the seeds wins
    from: {board: "0 5 0 0 0 0 2 / 1 0 0 0 0 0 1", captured: [43, 46], next: south}
    steps:
      # a1 lifts 1: b1=1. South takes it and b2, making 49.
      - {play: a1, captured: [49, 46], result: south}
