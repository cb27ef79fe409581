title: Stack
description: Go as high as you can.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: min(5, 2.8 + height * 0.04)
    tolerance: 0.14
    thickness: 0.3
    grow: {after: 6, by: 0.2}
score: height
show: [best_combo]
choices:
  Size:
    Small: {grid: {size: [1.8, 1.8]}}
    Medium: {}
    Large: {grid: {size: [4, 4]}, rules: [{type: slice-stack, travel: 4.6}]}
  Difficulty:
    Easy:
      rules:
        - type: slice-stack
          speed: min(3.6, 2.2 + height * 0.02)
          tolerance: 0.22
          grow: {after: 3, by: 0.25}
    Medium: {}
    Hard:
      rules:
        - type: slice-stack
          speed: min(7, 3.8 + height * 0.06)
          tolerance: 0.1
          grow: null
