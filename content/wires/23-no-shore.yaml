title: No shore
description: Hexagons without an edge. Look for what would close a loop or strand an island.
grid: {type: hex, wrap: true, skew: 0}
rules:
  - type: rotate-connect
    tiles: |
      14  2  2   5   145  15   124  3    1235 46
      35  12 14  15  26   13   4    1    26   256
      4   5  1   6   234  36   2    3    134  13
      125 35 36  13  145  1236 2356 126  26   16
      35  2  6   13  1456 3    25   6    2    2345
      2   6  124 6   13   236  146  24   26   5
      14  14 6   126 6    3    4    2356 23   1
    sources: [E4]
    fixed: []
win: all_connected
stars:
  - moves <= 141
  - moves <= 97
