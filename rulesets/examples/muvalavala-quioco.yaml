# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: muvalavala-quioco
examples:
  - name: only the heap can move at first
    steps:
      # Of 22 seeds, five holes of 2 leave 12 in a1; the ten are then spread one to a hole.
      - {legal: [a1], board: "1 1 1 1 1 12 / 1 1 1 1 1 0 / 0 1 1 1 1 1 / 12 1 1 1 1 1"}

  - name: captured seeds are sown on from the capture
    from: {board: "0 2 0 0 2 0 / 0 1 0 0 0 0 / 0 1 0 2 0 0 / 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=2. South takes b3 and b4, and sows the 3: a2=1 a1=1 b1=1.
      - {play: d2, board: "0 0 0 0 2 0 / 0 0 0 0 0 0 / 1 2 1 0 0 0 / 1 1 0 0 0 0", captured: [0, 0], next: north}
