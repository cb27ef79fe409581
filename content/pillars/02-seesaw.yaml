title: Seesaw
description: Some pillars move others. Point at an arrow to see what it will do.
grid: line
rules:
  - type: linked-move
    start: [2, -1, 1]
    links:
      A: {B: -1}
      C: {B: 1}
win: aligned
stars:
  - moves <= 5
  - moves <= 3
