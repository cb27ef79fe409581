title: Rival stations
description: Two batteries share the board. Give every tile to one of them, and never let them meet.
grid: {type: etrat}
rules:
  - type: rotate-connect
    tiles: |
      4   24 34  12  234 23
      1   13 13  123 23  12
      123 13 12  23  1   23
      24  23 134 12  34  24
      23  1  12  12  23  2
      1   13 3   2   23  12
      23  14 4   24  124 23
    sources: {A4: orange, F4: cyan}
    fixed: []
win: all_connected and shorts == 0
goals: [Connect every tile, Keep the two colours apart]
stars:
  - moves <= 40
  - moves <= 25
