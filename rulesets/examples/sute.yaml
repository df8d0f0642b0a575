# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: sute
examples:
  - name: only the seed behind the gap can move
    steps:
      # h2 is the one empty hole. h1 lifts 1: h2=1. h3 is occupied, so h4 is safe.
      - {legal: [h1], play: h1, captured: [0, 0], next: north}

  - name: the outer hole is taken across an empty inner one
    from: {board: "0 1 0 0 0 0 0 0 / 0 0 0 1 0 0 0 0 / 0 0 1 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 1: b2=1. b3 is empty, so South takes b4.
      - {play: c2, board: "0 0 0 0 0 0 0 0 / 0 0 0 1 0 0 0 0 / 0 1 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", captured: [1, 0], next: north}
