title: Off the square
description: Nothing here is quite level. When no tile is certain, try one and see what follows.
grid: {type: snubsquare}
rules:
  - type: rotate-connect
    tiles: |
      2   12  123 24 1   23  24  2  13  134 13  2
      23  1   134 13 12  123 12  2  24  2   13  1
      34  123 12  23 1   1   23  13 13  23  13  13
      13  12  12  3  123 134 12  13 124 23  13  123
      123 1   23  24 123 123 234 13 13  124 123 23
      1   123 124 13 3   34  3   3  12  1   3   1
    sources: [F4]
    fixed: []
win: all_connected
stars:
  - moves <= 84
  - moves <= 58
