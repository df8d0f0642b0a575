# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: kisolo-lali
examples:
  - name: every lap begins in its own hole
    ruleset: "kisolo-lali:relays=every-lap"
    from: {board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 2 2 0 0 0 0 0 0", next: south}
    steps:
      # a1 lifts 2: a1=1 b1=3. b1 lifts 3: b1=1 c1=1 d1=1.
      - {play: a1, board: "0 0 0 0 2 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 1 1 0 0 0 0", next: north}

  - name: a capture is sown with the last hole
    ruleset: "kisolo-lali:relays=every-lap"
    from: {board: "0 2 0 0 0 0 0 0 / 0 2 0 0 0 0 0 0 / 0 1 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: c2=1 b2=2. South takes b3 and lifts b2, 4 in all: b2=1 a2=1 a1=1 b1=1.
      - {play: c2, board: "0 2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 1 1 0 0 0 0 0 / 1 1 0 0 0 0 0 0", next: north}

  - name: a move begins in its own hole, but a relay leaves its hole empty
    from: {board: "2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 2 1 0 0 0 0 0 0", next: south}
    steps:
      # a1 lifts 2: a1=1 b1=2. b1 lifts 2: c1=1 d1=1.
      - {play: a1, board: "2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 / 1 0 1 1 0 0 0 0", next: north}
