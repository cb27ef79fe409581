title: Sugar cubes
description: Each face of a cube is a square seen at a slant. A red patch is a loop, or an island that can never join the rest.
grid: {type: cube}
rules:
  - type: rotate-connect
    tiles: |
      . .  .   23  4   14  14 3   23 .   . .
      4 12 234 124 24  123 24 2   34 .   . .
      2 2  234 234 134 23  3  2   12 123 2 3
      3 1  134 124 123 234 24 134 14 .   . .
      . .  .   4   24  2   12 134 3  .   . .
    sources: [E3]
    fixed: []
win: all_connected
stars:
  - moves <= 53
  - moves <= 37
