# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: abalalae
examples:
  - name: on the left two holes are captured, and the seed walks on
    from: {board: "0 4 0 0 0 1 / 0 2 0 0 0 0 / 1 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # a1 lifts 1: b1=1 takes b2 and b3. The seed moves on: c1=1, which faces nothing.
      - {play: a1, board: "0 0 0 0 0 1 / 0 0 0 0 0 0 / 0 0 1 0 0 0", captured: [6, 0], next: north}

  - name: the seeds wind through the whole middle row
    from: {board: "0 0 0 0 0 0 / 0 0 0 2 0 0 / 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # d2 lifts 2: c2=1 b2=1.
      - {play: d2, board: "0 0 0 0 0 0 / 0 1 1 0 0 0 / 0 0 0 0 0 0", captured: [0, 0], next: north}

  - name: or go on to the far row
    ruleset: "abalalae:track=shared"
    from: {board: "0 0 0 0 0 0 / 0 0 0 2 0 0 / 0 0 0 0 0 0", captured: [0, 0], next: south}
    steps:
      # d2 lifts 2: f3=1 e3=1.
      - {play: d2, board: "0 0 0 0 1 1 / 0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [0, 0], next: north}

  - name: the winner fills as many holes as the loser
    from: {board: "0 0 0 0 0 0 / 0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [43, 10], next: south}
    steps:
      # a1 lifts 1: b1=1. North cannot move: 44 to 10. North lays out 3 3 3 1 from the left. South
      # fills four holes and keeps 32.
      - {play: a1, board: "0 0 1 3 3 3 / 0 0 0 0 0 0 / 3 3 3 3 0 0", captured: [32, 0], next: north, round: 2}

  - name: a side may be judged empty as soon as its owner has moved
    ruleset: "abalalae:ending=either-empty,length=round"
    from: {board: "0 0 0 0 0 1 / 0 0 0 1 0 0 / 0 0 0 0 0 0", captured: [30, 22], next: south}
    steps:
      # d2 lifts 1: c2=1, which is North's. South has nothing left, and North takes both seeds.
      - {play: d2, captured: [30, 24], result: south}
