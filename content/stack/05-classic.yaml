title: The classic
description: Twenty slabs high. The smaller the slab, the faster it slides.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: min(3.8, 6 / max(length, width))
    tolerance: 0.1
win: height >= 20
goals: [Stack 20 slabs]
score: height
stars:
  - length >= 1.5 and width >= 1.5
  - best_combo >= 6
