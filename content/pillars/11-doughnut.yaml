id: pillars/13-doughnut.yaml
title: Doughnut
description: Opposite edges are joined, so every switch has four neighbours. Turn every light on.
grid: {type: square, wrap: true}
rules:
  - type: linked-move
    look: switches
    range: [0, 1]
    limit: wrap
    links: neighbours
    start: |
      1 0 1 0
      0 1 0 1
      0 0 0 0
      1 0 1 1
    target: 1
win: aligned
goals: [Turn every light on]
stars:
  - moves <= 11
  - moves <= 5
