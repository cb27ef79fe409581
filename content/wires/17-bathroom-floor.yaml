title: Bathroom floor
description: An octagon has eight ways to face. The small squares between them decide a lot.
grid: {type: octagonal}
rules:
  - type: rotate-connect
    tiles: |
      4  24 7    123 28  14 235  2  246 12  6
      6  1  4568 3   4   14 68   3  124 124 6
      1  34 27   13  358 24 3456 13 256 4   3
      23 .  678  .   2   .  56   .  123 .   8
    sources: [E3]
    fixed: []
win: all_connected
stars:
  - moves <= 87
  - moves <= 60
