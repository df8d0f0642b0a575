# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: bechi
examples:
  - name: a hole that has not been played is safe
    steps:
      # d1 lifts 6, the first going back: d1=1 d2=7 c2=7 b2=7 a2=7 a1=7.
      - {play: d1, board: "7 7 7 7 / 7 6 6 1", captured: [0, 0], next: north}
      # a2, on North's right, lifts 7: a2=1 a1=8 b1=7 c1=7 d1=2 d2=8 c2=8. c2 is even, but has not
      # been played.
      - {play: a2, board: "1 7 8 8 / 8 7 7 2", captured: [0, 0], next: south}

  - name: even holes ahead are captured too
    from: {board: "2 3 4 1 / 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # d1 lifts 2: d1=1 d2=2. d2 and c2 are taken; b2 is odd.
      - {play: d1, board: "2 3 0 0 / 0 0 0 1", captured: [6, 0], next: north}

  - name: the loser chooses the hole to leave empty
    from: {board: "0 0 0 1 / 0 0 0 2", captured: [25, 20], next: south}
    steps:
      # d1 lifts 2: d1=1 d2=2, taken. Nobody can move: 28 to 20. North fills three holes, leaves out
      # b2, and keeps 2.
      - {play: [d1, b2], board: "6 0 6 6 / 6 6 6 6", captured: [4, 2], next: north, round: 2}
