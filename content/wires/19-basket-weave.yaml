title: Basket weave
description: "No two hexagons share a side: every wire between them must pass through a triangle."
grid: {type: trihexagonal}
rules:
  - type: rotate-connect
    tiles: |
      .  .  .   23   .  13  56  .   12  45  .  .   . . .
      .  .  12  23   23 56  12  3   156 3   23 16  . . .
      56 23 123 1234 2  123 356 1   1   235 3  12  5 . .
      .  .  26  2    12 15  1   12  245 123 1  123 . . .
      .  .  .   12   2  .   5   123 .   5   .  .   . . .
    sources: [G3]
    fixed: []
win: all_connected
stars:
  - moves <= 56
  - moves <= 39
