id: pillars/17-lights-out.yaml
title: Lights out
description: Every light is on. Turn them all off. Order never matters, and no switch is needed twice.
grid: {type: square, size: [5, 5]}
rules:
  - type: linked-move
    look: switches
    range: [0, 1]
    limit: wrap
    links: neighbours
    start: 1
win: aligned
goals: [Turn every light off]
stars:
  - moves <= 31
  - moves <= 15
