# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: jimafesosh
examples:
  - name: the stylised opening
    steps:
      # Eights are made in f2 d2 b2 a1 c1 e1. e1 lifts 8: f1=1 f2=9 e2=1 d2=9 c2=1 b2=9 a2=1 a1=9.
      # a1 lifts 9: b1=1 c1=9 d1=1 e1=1 f1=2 f2=10 e2=2 d2=10 c2=2. Then b2=10 a2=2; a1=1 b1=2;
      # c1=10 d1=2; e1=2 f1=3; f2=11 e2=3 d2=11.
      # d2 lifts 11: c2=1 b2=11 a2=1 a1=2 b1=1 c1=11 d1=1 e1=3 f1=1 f2=12 e2=4. Then d2=1 c2=2 b2=12
      # a2=2; a1=3 b1=2; c1=12 d1=2; e1=4 f1=2; f2=13 e2=1. e2 was empty, so South takes e1.
      - {legal: [f1], play: f1, board: "0 12 2 1 1 13 / 3 0 12 0 0 0", captured: [4, 0], next: north}

  - name: the last seed goes to its row, and lots decide a hole
    from: {board: "0 2 0 0 0 0 / 1 0 0 0 0 0", captured: [23, 22], next: south}
    steps:
      # a1 lifts 1: b1=1 takes b2. South also takes b1, the last seed: 26 to 22. South wins the lot,
      # and has 28.
      - {play: [a1, "lot:south"], board: "4 4 4 4 4 4 / 4 4 4 4 4 4", captured: [0, 0], next: north, round: 2, owners: {f2: south}}
