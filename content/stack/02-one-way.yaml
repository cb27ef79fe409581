title: One-way street
description: Every slab comes from the same side, so every cut comes off the same length.
grid: {type: plane, size: [4, 1.6]}
rules:
  - type: slice-stack
    axes: [x]
    speed: 2.6
    travel: 4.2
    tolerance: 0.16
    thickness: 0.4
win: height >= 7
goals: [Stack 7 slabs]
show: [length]
stars:
  - length >= 3
  - length >= 3.7
