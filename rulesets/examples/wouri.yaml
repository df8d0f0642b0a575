# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: wouri
examples:
  - name: fours are captured in passing
    from: {board: "2 0 0 0 3 3 / 1 0 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # f1 lifts 3: f2=4, taken; e2=4, taken; d2=1.
      - {play: f1, board: "2 0 0 1 0 0 / 1 0 0 0 0 0", captured: [8, 0], next: north}

  - name: a four in the mover's row is neither taken nor lifted
    from: {board: "1 0 0 0 0 0 / 1 1 0 3 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=2, lifted: c1=1 d1=4.
      - {play: a1, board: "1 0 0 0 0 0 / 0 0 1 4 0 0", captured: [0, 0], next: north}

  - name: a four made in passing may need a capture by the last seed
    ruleset: "wouri:passing-fours=with-last"
    from: {board: "2 0 0 0 3 3 / 1 0 0 0 0 3", captured: [0, 0], next: south}
    steps:
      # f1 lifts 3: f2=4 e2=4 d2=1. The last seed takes nothing, so the fours stay.
      - {play: f1, board: "2 0 0 1 4 4 / 1 0 0 0 0 0", captured: [0, 0], next: north}
