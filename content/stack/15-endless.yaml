title: No ceiling
description: There is no top. Go as high as you can, and then beat that.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: min(5.5, 3 + height * 0.04)
    tolerance: 0.14
    thickness: 0.3
    grow: {after: 6, by: 0.2}
score: height
show: [best_combo]
