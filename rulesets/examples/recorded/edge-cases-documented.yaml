# Positions on which engines go wrong, recorded from a separate implementation of the two games.
examples:
  - name: "a chain of captures runs round the whole board once"
    ruleset: "mangala"
    from: {board: "0 0 0 0 0 0 / 24 0 0 0 0 0", captured: [18, 18], next: south}
    steps:
      - {play: a1, board: "0 0 0 0 0 0 / 0 0 0 0 0 0", captured: [42, 18], result: south}
  - name: "a lone seed in an empty hole is not captured"
    ruleset: "mangala:width=7,seeds=5"
    from: {board: "5 5 5 5 5 5 5 / 0 6 6 6 6 6 5", captured: [0, 0], next: north}
    steps:
      - {play: e2, board: "6 6 6 6 0 5 5 / 1 6 6 6 6 6 5", captured: [0, 0], next: south}
  - name: "a relay that never ends"
    ruleset: "gabata-adegrat:relay=pankhurst"
    from: {board: "1 2 0 1 0 1 / 1 0 1 0 1 0", captured: [14, 14], next: south}
    steps:
      - {play: a1, result: unfinished}
  - name: "the opening captures nothing"
    ruleset: "gabata-adegrat"
    from: {board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: south}
    steps:
      - {play: a1, board: "4 4 4 0 4 4 / 0 4 4 4 0 4", captured: [0, 0], next: north}
  - name: "the opening captures four"
    ruleset: "gabata-adegrat:relay=pankhurst"
    from: {board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: south}
    steps:
      - {play: a1, board: "4 4 4 0 4 4 / 0 0 4 4 0 4", captured: [4, 0], next: north}
  - name: "a long relay that does end"
    ruleset: "gabata-adegrat:relay=pankhurst"
    from: {board: "3 2 5 2 1 0 / 4 5 1 3 2 3", captured: [3, 2], next: south}
    steps:
      - {legal: [a1, b1, c1, d1, e1, f1], play: a1, board: "3 2 1 0 1 0 / 7 1 11 4 0 0", captured: [4, 2], next: north}
  - name: "20 seeds to 16 wins one hole"
    ruleset: "gabata-adegrat"
    from: {board: "0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [19, 16], next: south}
    steps:
      - {legal: [a1], play: a1, board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: north, round: 2}
      - {legal: [a2, b2, c2, d2, e2]}
  - name: "34 seeds to 2 leaves the loser one hole"
    ruleset: "gabata-adegrat"
    from: {board: "0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [33, 2], next: south}
    steps:
      - {legal: [a1], play: a1, board: "3 3 3 3 3 3 / 3 3 3 3 3 3", captured: [0, 0], next: north, round: 2}
      - {legal: [a2]}
  - name: "35 seeds to 1 wins the match"
    ruleset: "gabata-adegrat"
    from: {board: "0 0 0 0 0 0 / 1 0 0 0 0 0", captured: [34, 1], next: south}
    steps:
      - {legal: [a1], play: a1, result: south}
  - name: "a hole won in the opponent's row may be played"
    ruleset: "gabata-adegrat"
    from: {board: "0 0 2 0 1 2 / 0 0 0 0 0 0", captured: [15, 16], next: south, owners: {f2: south, e2: south}}
    steps:
      - {legal: [e2, f2], play: f2, board: "0 0 0 1 2 0 / 0 0 0 0 0 0", captured: [17, 16], next: north}
  - name: "a player without seeds passes"
    ruleset: "mangala"
    from: {board: "0 0 0 0 0 0 / 1 0 0 3 0 0", captured: [22, 22], next: south}
    steps:
      - {legal: [a1, d1], play: a1, board: "0 0 0 0 0 0 / 0 1 0 3 0 0", captured: [22, 22], next: south}
