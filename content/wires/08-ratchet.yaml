title: Ratchet
description: These triangles turn only clockwise. Go one too far, and you must go round again.
grid: {type: triangle}
rules:
  - type: rotate-connect
    tiles: |
      . .  1   23  123 2  3   .
      . 1  2   123 123 23 123 2
      . 13 123 123 123 12 123 3
      . .  3   1   123 2  1   .
    sources: [D2]
    fixed: []
    directions: [cw]
win: all_connected
stars:
  - moves <= 16
  - moves <= 10
