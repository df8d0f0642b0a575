# Model-traced from the account. "c1=2" is what c1 holds once its seed has fallen.
ruleset: nchuwa
examples:
  - name: the opening makes threes, and each player strikes once
    steps:
      # Each side becomes 0 3 3 all round from the right of its inner row. South moves 2 from b2 to a1, takes a4
      # (3; a3 is empty), and chooses b3. North moves 2 from e3 to f4, takes f1 (3; f2 is empty), and chooses
      # b1.
      - {play: [b2, a1, b3, e3, f4, b1], board: "0 3 0 3 3 2 / 0 0 3 0 1 3 / 3 1 0 3 3 0 / 2 0 3 0 3 0", captured: [6, 6], next: south}

  - name: a capture brings a hole of choice
    from: {board: "0 0 1 2 0 0 / 2 0 0 0 0 0 / 0 0 2 0 0 0 / 0 0 0 0 0 0", next: south}
    steps:
      # c2 lifts 2: b2=1 a2=1. South takes a3, then chooses d4.
      - {play: [c2, d4], board: "0 0 1 0 0 0 / 0 0 0 0 0 0 / 1 1 0 0 0 0 / 0 0 0 0 0 0", captured: [4, 0], next: north}
