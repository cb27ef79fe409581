title: Double step
description: A link can move a pillar two steps at once. Set the leaders first, then tidy up after them.
grid: line
rules:
  - type: linked-move
    start: [-1, -1, -2, 1]
    links:
      A: {B: 2}
      D: {C: -2}
win: aligned
stars:
  - moves <= 5
  - moves <= 3
