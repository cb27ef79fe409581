title: Snap
description: Drop a slab close enough, and it snaps into place and loses nothing.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.2
    travel: 3.4
    tolerance: 0.28
    thickness: 0.35
win: perfects >= 5
goals: [Snap 5 slabs into place]
lose: moves >= 12
stars:
  - moves <= 7
  - moves <= 5
