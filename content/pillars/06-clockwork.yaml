id: pillars/09-clockwork.yaml
title: Clockwork
description: Dials come round again, and these turn only one way. Make them agree, on any number.
grid: line
rules:
  - type: linked-move
    look: dials
    range: [1, 4]
    limit: wrap
    directions: [up]
    links: neighbours
    start: [3, 1, 3, 1]
    target: same
win: aligned
goals: [Make the dials agree]
stars:
  - moves <= 10
  - moves <= 6
