title: Bolted down
description: Hatched tiles never turn. They are right as they are, so build outward from them.
grid: {type: hex-flat}
rules:
  - type: rotate-connect
    tiles: |
      5   46  16  46  6   26  2
      245 136 6   135 123 346 12
      6   35  246 5   12  46  6
      3   45  156 1   23  346 3
      2   56  24  156 24  16  45
    sources: [D3]
    fixed: [D3, B2, F2, B4, F4]
win: all_connected
stars:
  - moves <= 53
  - moves <= 37
