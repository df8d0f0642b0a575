# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: sat-gol
examples:
  - name: the second move starts beyond the last seed
    steps:
      # a1 lifts 4: b1 ... e1 become 5. f1 lifts 4: g1=5 a1=1 b1=6 c1=6. d1 lifts 5: e1=6 f1=1 g1=6 a1=2 b1=7.
      # c1 lifts 6: d1=1 e1=7 f1=2 g1=7 a1=3 b1=8. c1 is empty: South takes d1.
      - {play: a1, board: "3 8 0 0 7 2 7", captured: [1, 0], next: north}
      # The first seeds beyond b1 are in e1.
      - {legal: [e1]}

  - name: or beyond the hole where the first began
    ruleset: "sat-gol:last-played=started"
    steps:
      # a1 lifts 4: b1 ... e1 become 5. f1 lifts 4: g1=5 a1=1 b1=6 c1=6. d1 lifts 5: e1=6 f1=1 g1=6 a1=2 b1=7.
      # c1 lifts 6: d1=1 e1=7 f1=2 g1=7 a1=3 b1=8. c1 is empty: South takes d1.
      - {play: a1, board: "3 8 0 0 7 2 7", captured: [1, 0], next: north}
      # The first seeds beyond a1 are in b1.
      - {legal: [b1]}

  - name: a last seed cannot be captured, and is not counted
    from: {board: "1 0 0 5 0 0 0", captured: [9, 13], next: south}
    steps:
      # a1 lifts 1: b1=1. c1 is empty: South takes d1.
      - {play: a1, board: "0 1 0 0 0 0 0", captured: [14, 13], result: south}
