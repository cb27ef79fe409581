id: stack/12-waltz.yaml
title: Waltz
description: Slow, quick, quick. Find the rhythm, and keep to it.
grid: {type: plane, size: [2.2, 3]}
rules:
  - type: slice-stack
    axes: [x, z, z]
    speed: 2.4 if height % 3 == 0 else 4.8
    travel: 3.6
    tolerance: 0.2
    thickness: 0.3
win: height >= 18
goals: [Stack 18 slabs]
stars:
  - width >= 1.5
  - best_combo >= 8
