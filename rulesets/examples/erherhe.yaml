# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: erherhe
examples:
  - name: both neighbours are captured with the last hole
    from: {board: "1 0 4 1 3 1 / 1 0 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # f1 lifts 3: f2=2 e2=4 d2=2. d2 is taken with e2 and c2.
      - {play: f1, board: "1 0 0 0 0 2 / 1 0 0 0 0 0", captured: [10, 0], next: north}

  - name: holes that the loser cannot fill are out of play
    from: {board: "0 0 0 0 0 1 / 1 0 0 0 0 1", captured: [35, 10], next: south}
    steps:
      # f1 lifts 1: f2=2, taken. North's row is empty, and South takes a1: 38 to 10. From the left
      # North fills f2 and e2, and puts 2 in d2. South keeps 14.
      - {play: f1, board: "0 0 0 2 4 4 / 4 4 4 4 4 4", captured: [14, 0], next: north, round: 2}
      # d2 lifts 2, past the closed holes: a1=5 b1=5.
      - {play: d2, board: "0 0 0 0 4 4 / 5 5 4 4 4 4", captured: [14, 0], next: south}
