# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: ovalhu
examples:
  - name: landing in an empty hole captures on the far side too
    from: {board: "0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 5 3", captured: [0, 0], next: south}
    steps:
      # h1 lifts 3: South's store, h2=1 g2=1. g2 was empty, so South takes g1.
      - {play: h1, board: "0 0 0 0 0 0 1 1 / 0 0 0 0 0 0 0 0", captured: [6, 0], next: north}

  - name: holes that cannot be filled are closed
    from: {board: "0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 1", captured: [50, 77], next: south}
    steps:
      # h1 lifts 1: South's store, 51, which fills six holes with 3 over. North fills eight with 13
      # over.
      - {play: h1, board: "8 8 8 8 8 8 8 8 / 8 8 8 8 8 8 0 0", captured: [3, 13], next: north,
         marks: {g1: closed, h1: closed}}

  - name: closing all the opponent's holes wins
    from: {board: "0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 1", captured: [120, 7], next: south}
    steps:
      # h1 lifts 1: South's store. North's 7 seeds fill no hole.
      - {play: h1, result: south}
