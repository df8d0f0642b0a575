# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: dongjintian
examples:
  - name: empty and full holes in turn give a chain of captures
    from: {board: "2 0 4 0 3 / 1 0 1 0 0", captured: [19, 20], next: south}
    steps:
      # c1 lifts 1: d1=1. e1 is empty: South takes e2. So is d2: c2. So is b2: a2. a1 is not. North has no
      # seeds, and passes.
      - {play: [c1, ccw], board: "0 0 0 0 0 / 1 0 0 1 0", captured: [28, 20], next: south}

  - name: the same hole sown clockwise
    from: {board: "2 0 4 0 3 / 1 0 1 0 0", captured: [19, 20], next: south}
    steps:
      # c1 lifts 1: b1=1. a1 lifts 1: a2=3. b2 is empty: South takes c2. So is d2: e2. e1 and d1 are both empty.
      - {play: [c1, cw], board: "3 0 0 0 0 / 0 1 0 0 0", captured: [26, 20], next: north}

  - name: two full holes together end the chain
    from: {board: "0 0 4 1 3 / 1 0 1 0 0", captured: [20, 20], next: south}
    steps:
      # c1 lifts 1: d1=1. e1 is empty: South takes e2. d2 is not empty.
      - {play: [c1, ccw], board: "0 0 4 1 0 / 1 0 0 1 0", captured: [23, 20], next: north}
