title: Cut to size
description: This time, miss on purpose. Trim the slab until it fits the order.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2
    travel: 3.4
    thickness: 0.5
win: abs(length - 2) <= 0.2 and abs(width - 1) <= 0.2
goals:
  - Cut the length to between 1.8 and 2.2
  - Cut the width to between 0.8 and 1.2
lose: moves >= 6 or length < 1.8 or width < 0.8
show: [length, width]
stars:
  - moves <= 4
  - moves <= 2
