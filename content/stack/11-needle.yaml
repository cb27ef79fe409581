title: The needle
description: A narrow base leaves little to lose.
grid: {type: plane, size: [1.1, 1.1]}
rules:
  - type: slice-stack
    speed: 2.3
    travel: 2.2
    tolerance: 0.09
    thickness: 0.35
win: height >= 15
goals: [Stack 15 slabs]
stars:
  - length >= 0.6 and width >= 0.6
  - perfects >= 12
