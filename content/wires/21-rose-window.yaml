title: Rose window
description: Triangles, squares and hexagons, ring within ring.
grid: {type: rhombitrihexagonal}
rules:
  - type: rotate-connect
    tiles: |
      . .  .    .   .   .    .     .  .    .   . . .
      . .  .    .   .   .    .     .  .    .   . . .
      . .  .    .   1   .    .     3  .    .   . . .
      . .  3    1   123 12   14    14 2    .   . . .
      . 24 12   16  24  12   126   12 123  .   . . .
      . 12 124  23  12  4    12    1  134  24  1 . .
      1 2  1245 2   23  3456 134   12 1245 3   2 . .
      . 34 3    134 123 13   13    3  3    234 . . .
      . 23 1    246 23  1    12346 4  3    .   . . .
      . .  .    2   12  234  34    2  14   .   . . .
      . .  .    .   .   .    .     .  .    .   . . .
      . .  .    .   .   .    .     .  .    .   . . .
    sources: [F7]
    fixed: []
win: all_connected
stars:
  - moves <= 80
  - moves <= 56
