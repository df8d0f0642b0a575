# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: ngolo
examples:
  - name: an empty inner hole captures, and there is no relay
    from: {board: "0 1 0 0 2 0 0 0 0 / 0 1 0 0 0 0 0 0 0 / 0 0 0 2 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0", next: south}
    steps:
      # d2 lifts 2: c2=1 b2=1. South takes b3 and b4, and sows them: a2=1 a1=2.
      - {play: d2, board: "0 0 0 0 2 0 0 0 0 / 0 0 0 0 0 0 0 0 0 / 1 1 1 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 0", next: north}

  - name: a player who passes has given up
    ruleset: "ngolo:forfeit=by-passing"
    steps:
      # South passes at once.
      - {play: pass, result: north}
