title: Second wind
description: From the third snap in a row, the slab grows back. Finish tall and wide.
grid: {type: plane, size: [2.6, 2.6]}
rules:
  - type: slice-stack
    speed: 2.8
    travel: 3.4
    tolerance: 0.22
    thickness: 0.3
    grow: {after: 3, by: 0.25}
win: height >= 16 and min(length, width) >= 2
goals:
  - Stack 16 slabs
  - Have a length and a width of 2 or more
lose: moves >= 26
show: [length, width]
stars:
  - moves <= 16
  - best_combo >= 10
