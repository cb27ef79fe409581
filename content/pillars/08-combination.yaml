id: pillars/14-combination.yaml
title: Combination
description: The code is 4, 0, 7. Knowing it is the easy part.
grid: line
rules:
  - type: linked-move
    look: dials
    range: [0, 9]
    limit: wrap
    start: [1, 2, 9]
    target: [4, 0, 7]
    links:
      A: {B: 1}
      B: {C: 2}
      C: {B: -1}
win: aligned
goals: [Dial the code]
stars:
  - moves <= 13
  - moves <= 8
