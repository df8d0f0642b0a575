# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: papan-dakon
examples:
  - name: in one's own occupied hole, the last seed may capture
    from: {board: "0 0 0 0 6 0 2 / 0 0 0 0 1 1 0", captured: [44, 44], next: south}
    steps:
      # f1 lifts 1: e1=2. South takes that seed and the 6 in e2.
      - {play: [f1, capture], board: "0 0 0 0 0 0 2 / 0 0 0 0 1 0 0", captured: [51, 44], next: north}

  - name: or the sowing may go on
    from: {board: "0 0 0 0 6 0 2 / 0 0 0 0 1 1 0", captured: [44, 44], next: south}
    steps:
      # f1 lifts 1: e1=2. e1 lifts 2: d1=1 c1=1.
      - {play: [f1, relay], board: "0 0 0 0 6 0 2 / 0 0 1 1 0 0 0", captured: [44, 44], next: north}

  - name: a race of equal length, each ending in the store
    steps:
      # g1 lifts 7: f1 ... a1 become 8, then the store, which gives no extra move.
      - {play: g1, board: "7 7 7 7 7 7 7 / 8 8 8 8 8 8 0", captured: [1, 0], next: north}
      # a2 lifts 7: b2 ... g2 become 8, then the store. North was no quicker, so South moves.
      - {play: a2, board: "0 8 8 8 8 8 8 / 8 8 8 8 8 8 0", captured: [1, 1], next: south}

  - name: holes are refilled from the right
    from: {board: "0 0 0 0 0 0 0 / 1 0 0 0 0 0 0", captured: [59, 38], next: south}
    steps:
      # a1 lifts 1: the store. South's 60 fill seven holes, with 11 over. North's 38 fill five from North's
      # right, with 3 over.
      - {play: a1, board: "7 7 7 7 7 0 0 / 7 7 7 7 7 7 7", round: 2, marks: {f2: closed, g2: closed}, captured: [11, 3], next: north}

  - name: the player whose first turn was shorter moves next
    steps:
      # a1 lifts 7: the store, a2 ... f2 become 8. f2 lifts 8: g2=8, g1 ... b1 become 8, a1=1. That is 15 seeds.
      - {play: a1, board: "8 8 8 8 8 0 8 / 1 8 8 8 8 8 8", captured: [1, 0], next: north}
      # g2 lifts 8: the store, g1 ... b1 become 9, a1=2. a1 lifts 2: a2=9 b2=9. North takes that seed and b1.
      # That is only 10 seeds, so North moves again.
      - {play: [g2, capture], board: "9 8 8 8 8 0 0 / 0 0 9 9 9 9 9", captured: [1, 11], next: north}
