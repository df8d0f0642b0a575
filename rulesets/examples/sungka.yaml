# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: sungka
examples:
  - name: a relay ends in an empty hole and takes the seeds opposite
    from: {board: "0 0 6 0 0 0 2 / 0 0 0 0 1 1 0", captured: [44, 44], next: south}
    steps:
      # f1 lifts 1: e1=2. e1 lifts 2: d1=1 c1=1. c1 was empty, so South takes c2; the last seed stays.
      - {play: f1, board: "0 0 0 0 0 0 2 / 0 0 1 1 0 0 0", captured: [50, 44], next: north}

  - name: the store is on the left, and gives another move
    from: {board: "0 0 0 0 0 0 2 / 1 0 0 0 0 0 3", captured: [46, 46], next: south}
    steps:
      # a1 lifts 1: the store.
      - {play: a1, board: "0 0 0 0 0 0 2 / 0 0 0 0 0 0 3", captured: [47, 46], next: south}

  - name: holes that cannot be refilled are closed
    from: {board: "0 0 0 0 0 0 0 / 1 0 0 0 0 0 0", captured: [59, 38], next: south}
    steps:
      # a1 lifts 1: the store. South's 60 fill seven holes, with 11 over. North's 38 fill five from North's
      # left, with 3 over.
      - {play: a1, board: "0 0 7 7 7 7 7 / 7 7 7 7 7 7 7", round: 2, marks: {a2: closed, b2: closed}, captured: [11, 3], next: north}

  - name: closed holes are passed over
    from: {board: "0 0 0 0 0 0 2 / 3 0 0 0 0 0 1", captured: [50, 42], round: 2, marks: {a2: closed, b2: closed}, next: south}
    steps:
      # a1 lifts 3: the store, past a2 and b2, c2=1 d2=1.
      - {play: a1, board: "0 0 1 1 0 0 2 / 0 0 0 0 0 0 1", captured: [51, 42], next: north}

  - name: a player who cannot fill a hole has lost
    from: {board: "0 0 0 0 0 0 0 / 1 0 0 0 0 0 0", captured: [91, 6], next: south}
    steps:
      # a1 lifts 1: the store. North's 6 fill no hole.
      - {play: a1, result: south}
