# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: gabata-oromo
examples:
  - name: the stylised opening
    steps:
      # Eights are made in b1 d1 f1 e2 c2 a2. a2 lifts 8: a1=1 b1=9 c1=1 d1=9 e1=1 f1=9 f2=1 e2=9.
      # e2 lifts 9: d2=1 c2=9 b2=1 a2=1 a1=2 b1=10 c1=2 d1=10 e1=2. Then f1=10 f2=2; e2=1 d2=2;
      # c2=10 b2=2; a2=2 a1=3; b1=11 c1=3 d1=11.
      # d1 lifts 11: e1=1 f1=11 f2=1 e2=2 d2=1 c2=11 b2=1 a2=3 a1=1 b1=12 c1=4, a last seed, so
      # lifted: d1=1 e1=2 f1=12 f2=2. Then e2=3 d2=2; c2=12 b2=2; a2=4 (taken) a1=2; b1=13 c1=1.
      - {legal: [a1], play: a1, board: "0 0 12 0 3 0 / 0 13 1 1 2 12", captured: [4, 0], next: north}

  - name: a four in passing is taken, and a last four is sown
    from: {board: "0 0 0 0 3 3 / 1 0 0 0 0 2", captured: [0, 0], next: south}
    steps:
      # f1 lifts 2: f2=4, taken; e2=4. e2 lifts 4: d2=1 c2=1 b2=1 a2=1.
      - {play: f1, board: "1 1 1 1 0 0 / 1 0 0 0 0 0", captured: [4, 0], next: north}
