title: In a row
description: Snaps in a row make a combo, and each one sings a higher note. One cut ends it.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.2
    travel: 3.4
    tolerance: 0.25
    thickness: 0.35
win: combo >= 4
goals: [Snap 4 slabs in a row]
lose: moves >= 16
stars:
  - moves <= 8
  - moves <= 4
