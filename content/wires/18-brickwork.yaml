title: Brickwork
description: A brick touches six others, so these are hexagons in disguise.
grid:
  tiling:
    across: [1.6, 0]
    down: [0, 1.6]
    polygons:
      - - [[0, 0], [0.8, 0], [1.6, 0], [1.6, 0.8], [0.8, 0.8], [0, 0.8]]
      - - [[0.8, 0.8], [1.6, 0.8], [2.4, 0.8], [2.4, 1.6], [1.6, 1.6], [0.8, 1.6]]
rules:
  - type: rotate-connect
    tiles: |
      4   12  4   5     5
      26  3   136 356   .
      2   234 456 1245  6
      15  24  256 6     .
      3   46  125 13456 1
      146 6   25  14    .
      3   2   26  6     23
    sources: [C4]
    fixed: []
win: all_connected
stars:
  - moves <= 56
  - moves <= 39
