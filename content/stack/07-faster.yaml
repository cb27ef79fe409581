title: Faster and faster
description: Each slab slides a little faster than the last.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.2 + height * 0.22
    tolerance: 0.14
    thickness: 0.3
win: height >= 18
goals: [Stack 18 slabs]
stars:
  - length >= 1.2 and width >= 1.2
  - perfects >= 13
