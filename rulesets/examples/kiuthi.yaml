# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: kiuthi
examples:
  - name: a relay turns back, and two empty holes capture
    from: {board: "2 3 6 0 4 1 / 2 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=2 e2=5. e2 lifts 5 and turns back: f2=3 f1=1 e1=1 d1=1 c1=1. c1 was empty and
      # takes c2; b1, next, is empty and takes b2.
      - {play: [f1, ccw], board: "2 0 0 0 0 3 / 2 0 1 1 1 1", captured: [9, 0], next: north}

  - name: a move that stays at home is followed by one the other way
    from: {board: "0 0 0 0 0 2 / 2 0 0 0 5 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 2: b1=1 c1=1. North's row has not been reached.
      - {play: [a1, ccw], board: "0 0 0 0 0 2 / 0 1 1 0 5 0", captured: [0, 0], next: south}
      # Singles may not be sown. e1 lifts 5, clockwise: d1=1 c1=2 b1=2 a1=1 a2=1.
      - {legal: [e1], play: e1, board: "1 0 0 0 0 2 / 1 2 2 1 0 0", captured: [0, 0], next: north}

  - name: the loser lays out a smaller board, and the winner copies
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 2", captured: [69, 1], next: south}
    steps:
      # f1 lifts 2: f2=1 e2=1. Only singles are left, and North takes both. 3 is under an eighth of
      # 36, so three holes of each row close. North puts two in a2 and one in b2.
      - {play: [f1, ccw, a2, a2, b2], board: "2 1 0 0 0 0 / 2 1 0 0 0 0", captured: [66, 0], next: north, round: 2}

  - name: equal seeds are a draw
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 2", captured: [36, 34], next: south}
    steps:
      # f1 lifts 2: f2=1 e2=1. North takes both: 36 each.
      - {play: [f1, ccw], captured: [36, 36], result: draw}
