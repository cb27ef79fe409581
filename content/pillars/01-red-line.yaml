title: The red line
description: Use the arrows to bring the top of every pillar to the red line.
grid: line
rules:
  - type: linked-move
    start: [1, -2, 0]
win: aligned
stars:
  - moves <= 5
  - moves <= 3
