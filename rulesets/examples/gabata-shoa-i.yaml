# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gabata-shoa-i
examples:
  - name: the stylised opening makes two wegs
    ruleset: "gabata-shoa-i:opening=stylised"
    steps:
      # Eights are made in f2 (a weg) d2 b2 a1 c1 e1. e1 lifts 8: f1=1 f2=9 e2=1 d2=9 c2=1 b2=9 a2=1
      # a1=9.
      # a1 lifts 9: b1=1 c1=9 d1=1 e1=1 f1=2 f2=10 e2=2 d2=10 c2=2. Then b2=10 a2=2; a1=1 b1=2;
      # c1=10 d1=2; e1=2 f1=3; f2=11 e2=3 d2=11.
      # d2 lifts 11: c2=1 b2=11 a2=1 a1=2 b1=1 c1=11 d1=1 e1=3 f1=1 f2=12 e2=4, a weg.
      - {legal: [f1], play: f1, board: "1 11 1 0 4 12 / 2 1 11 1 3 1", captured: [0, 0], next: north, marks: {e2: south weg, f2: south weg}}

  - name: an empty weg gives up only the last seed
    from: {board: "1 0 0 0 0 0 / 1 0 0 1 0 0", captured: [0, 0], next: south, marks: {b1: north weg}}
    steps:
      # a1 lifts 1: b1=1, taken. The turn ends.
      - {play: a1, board: "1 0 0 0 0 0 / 0 0 0 1 0 0", captured: [1, 0], next: north}

  - name: two spare seeds win no hole
    from: {board: "0 0 0 0 0 3 / 0 0 0 0 0 1", captured: [22, 22], next: south}
    steps:
      # f1 lifts 1: f2=4, a weg. Nobody can move: 26 to 22, and North keeps six holes.
      - {play: f1, board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2}
      - {legal: [a2, b2, c2, d2, e2, f2]}
