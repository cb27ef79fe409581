id: stack/10-glass-tower.yaml
title: Glass tower
description: Every cut cracks the glass, and every third snap in a row mends a crack.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.7
    travel: 3.6
    tolerance: 0.19
    thickness: 0.3
vars: {cracks: 0}
labels: {cracks: Cracks}
connections:
  - signal: placed
    if: not perfect
    do: cracks += 1
  - signal: placed
    if: perfect and combo % 3 == 0 and cracks > 0
    do: cracks -= 1
win: height >= 16
goals: [Stack 16 slabs]
lose: cracks >= 4
stars:
  - cracks <= 1
  - perfects >= 16
