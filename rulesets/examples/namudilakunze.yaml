# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: namudilakunze
examples:
  - name: the first move is clockwise, with no choice
    steps:
      # b1 lifts 1: a1=1.
      - {play: b1, board: "1 1 1 1 1 1 0 / 1 1 1 1 1 1 1 / 1 1 1 1 1 1 1 / 1 0 1 1 1 1 1", next: north}

  - name: a direction is kept, and captures cross an empty hole
    from: {board: "0 1 2 0 0 0 0 / 0 1 0 0 0 0 0 / 0 0 0 1 0 0 0 / 0 0 0 0 0 0 0", state: {way: [0, 2]}, next: south}
    steps:
      # d2 lifts 1, counterclockwise: c2=1. c3 is empty, so South takes c4.
      - {play: [d2, ccw], board: "0 1 0 0 0 0 0 / 0 1 0 0 0 0 0 / 0 0 1 0 0 0 0 / 0 0 0 0 0 0 0", captured: [2, 0]}
      # North goes clockwise: b4 lifts 1, c4=1.
      - {play: b4, board: "0 0 1 0 0 0 0 / 0 1 0 0 0 0 0 / 0 0 1 0 0 0 0 / 0 0 0 0 0 0 0"}
      # c2 lifts 1: b2=1, with no choice of direction. b3 is occupied.
      - {play: c2, board: "0 0 1 0 0 0 0 / 0 1 0 0 0 0 0 / 0 1 0 0 0 0 0 / 0 0 0 0 0 0 0", captured: [2, 0], next: north}
