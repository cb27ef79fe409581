id: pillars/05-skyline.yaml
title: Skyline
description: Each pillar has a mark of its own.
grid: line
rules:
  - type: linked-move
    range: [0, 4]
    start: [0, 3, 2, 2, 0]
    target: [1, 2, 4, 2, 1]
    links:
      A: {D: -1}
      B: {D: 1}
      E: {C: 1}
win: aligned
stars:
  - moves <= 10
  - moves <= 6
