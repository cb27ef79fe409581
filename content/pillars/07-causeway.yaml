id: pillars/12-causeway.yaml
title: Causeway
description: Each column drags all those that touch it. Level the ground.
grid: hex-flat
rules:
  - type: linked-move
    limit: block
    links: neighbours
    start: |
      .  -1   .
      -2 -2  1
      -1  1  2
win: aligned
goals: [Bring every column to 0]
stars:
  - moves <= 10
  - moves <= 6
