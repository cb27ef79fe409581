title: Honeycomb
description: Six sides to a tile. You can lock one that you are sure of. Help says how.
grid: {type: hex}
rules:
  - type: rotate-connect
    tiles: |
      .  1     6    2   .
      3  13456 24   146 .
      5  15    126  16  3
      34 36    1346 1   .
      .  5     45   5   .
    sources: [C3]
win: all_connected
stars:
  - moves <= 39
  - moves <= 24
