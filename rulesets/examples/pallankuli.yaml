# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: pallankuli
examples:
  - name: fours go to the row's owner, and an empty hole captures the next
    from: {board: "2 0 0 0 5 0 3 / 0 0 0 0 4 3 0", captured: [33, 34], next: south}
    steps:
      # e1 lifts 4: f1=4 goes to South, g1=1, g2=4 goes to North, f2=1. f2 was empty, so South takes e2.
      - {play: e1, board: "2 0 0 0 0 1 0 / 0 0 0 0 0 0 1", captured: [42, 38], next: north}

  - name: a last seed that makes four is captured
    from: {board: "2 0 0 0 0 0 3 / 1 0 0 0 0 0 1", captured: [38, 39], next: south}
    steps:
      # g1 lifts 1: g2=4 goes to North, and nothing is left to lift.
      - {play: g1, board: "2 0 0 0 0 0 0 / 1 0 0 0 0 0 0", captured: [38, 43], next: north}

  - name: or is lifted like any other
    ruleset: "pallankuli:last-four=lifted"
    from: {board: "2 0 0 0 0 0 3 / 1 0 0 0 0 0 1", captured: [38, 39], next: south}
    steps:
      # g1 lifts 1: g2=4. g2 lifts 4: f2=1 e2=1 d2=1 c2=1. b2, the next hole, is empty.
      - {play: g1, board: "2 0 1 1 1 1 0 / 1 0 0 0 0 0 0", captured: [38, 39], next: north}

  - name: the poorer player refills from the left
    from: {board: "0 0 0 0 0 0 2 / 0 0 0 0 0 0 1", captured: [27, 54], next: south}
    steps:
      # g1 lifts 1: g2=3. g2 lifts 3: f2=1 e2=1 d2=1. South's row is empty, so North takes the 3. South's 27
      # fill four holes, with 3 over. North's 57 fill seven, with 15 over.
      - {play: g1, board: "6 6 6 6 6 6 6 / 6 6 6 6 0 0 0", round: 2, captured: [3, 15], next: north}

  - name: the richer player fills the same holes
    ruleset: "pallankuli:refill=same-holes"
    from: {board: "0 0 0 0 0 0 2 / 0 0 0 0 0 0 1", captured: [27, 54], next: south}
    steps:
      # g1 lifts 1: g2=3. g2 lifts 3: f2=1 e2=1 d2=1. South's row is empty, so North takes the 3. South's 27
      # fill four holes, with 3 over. North also fills four, with 33 over.
      - {play: g1, board: "0 0 0 6 6 6 6 / 6 6 6 6 0 0 0", round: 2, captured: [3, 33], next: north}
