title: First slab
description: Tap when the slab is over the tower. What hangs over is cut off.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: 2.2
    travel: 3.4
    tolerance: 0.2
    thickness: 0.45
win: height >= 5
goals: [Stack 5 slabs]
stars:
  - perfects >= 1
  - perfects >= 3
teach:
  - say: Wait until the slab is right over the tower. Then tap to drop it.
    move: wait 1545, drop
  - say: Perfect! The next ones will not stop for you. Whatever hangs over is cut off.
