title: Night lights
description: A switch flips itself and those beside it. Turn every light on.
grid: square
rules:
  - type: linked-move
    look: switches
    range: [0, 1]
    limit: wrap
    links: neighbours
    start: |
      0 0 1
      0 1 0
      1 0 0
    target: 1
win: aligned
goals: [Turn every light on]
stars:
  - moves <= 6
  - moves <= 2
