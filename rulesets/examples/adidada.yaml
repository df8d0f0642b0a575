# Model-traced from the account.
# In a tracing, "c1=2" is what c1 holds once its seed has fallen.
ruleset: adidada
examples:
  - name: a chain runs back into the sower's own row
    from: {board: "4 0 0 0 1 2 / 0 0 0 0 3 1", captured: [0, 0], next: south}
    steps:
      # e1 lifts 3: f1=2 f2=3 e2=2. All three are taken.
      - {play: e1, board: "4 0 0 0 0 0 / 0 0 0 0 0 0", captured: [7, 0], next: north}

  - name: or stops at its edge
    ruleset: "adidada:capture-side=opponent"
    from: {board: "4 0 0 0 1 2 / 0 0 0 0 3 1", captured: [0, 0], next: south}
    steps:
      # e1 lifts 3: f1=2 f2=3 e2=2. e2 and f2 are taken.
      - {play: e1, board: "4 0 0 0 0 0 / 0 0 0 0 0 2", captured: [5, 0], next: north}
