id: stack/09-spire.yaml
title: Spire
description: Cut every slab, so that none snaps, and still have something left at the top.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.8
    tolerance: 0.08
    thickness: 0.35
win: height >= 12
goals: [Stack 12 slabs]
lose: perfects > 0
stars:
  - length >= 0.6 and width >= 0.6
  - length >= 1.2 and width >= 1.2
