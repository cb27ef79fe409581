title: Three in a row
description: Swap two neighbours to line up three of a kind. One swap can make two lines.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G]
    refill: none
    pieces: |
      G G B G
      B B G B
      R R B R
win: cleared.total >= 6
goals: [Clear 6 orbs]
stars:
  - moves <= 2
  - moves <= 1
teach:
  - say: Line up three orbs of a kind, and they are cleared.
  - say: Swap these two orbs. One swap can make two lines.
    move: swap C1 C2
