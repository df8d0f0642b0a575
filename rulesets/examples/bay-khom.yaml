# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: bay-khom
examples:
  - name: an empty store is a gap like any other, and captures run on
    from: {board: "1 3 0 2 / 0 0 1 0", captured: [0, 0], next: south}
    steps:
      # c1 lifts 1: d1=1. South's store is empty, so d2 is taken; c2 is empty, so b2 is taken.
      - {play: [c1, ccw], board: "1 0 0 0 / 0 0 0 1", reserve: [5, 0], next: north}

  - name: a store is lifted like a hole
    from: {board: "1 0 0 0 / 0 0 1 0", captured: [2, 0], next: south}
    steps:
      # c1 lifts 1: d1=1. The store lifts 2: d2=1 c2=1. b2 is empty, so a2 is taken.
      - {play: [c1, ccw], board: "0 0 1 1 / 0 0 0 1", captured: [0, 0], reserve: [1, 0], next: north}

  - name: or it stops the move
    ruleset: "bay-khom:stores=stop"
    from: {board: "1 0 0 0 / 0 0 1 0", captured: [2, 0], next: south}
    steps:
      # c1 lifts 1: d1=1. The store comes next.
      - {play: [c1, ccw], board: "1 0 0 0 / 0 0 0 1", captured: [2, 0], next: north}

  - name: the store is refilled first
    from: {board: "0 0 0 0 / 1 0 0 0", captured: [0, 0], reserve: [27, 14], next: south}
    steps:
      # a1 lifts 1: b1=1. North cannot move: 28 to 14. South lays out 5 and 16, and keeps 7. North
      # lays out 5 and 8, and keeps 1.
      - {play: [a1, ccw], board: "0 0 4 4 / 4 4 4 4", captured: [5, 5], reserve: [7, 1], marks: {a2: closed, b2: closed}, round: 2}
