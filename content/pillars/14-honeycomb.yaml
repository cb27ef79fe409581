id: pillars/08-honeycomb.yaml
title: Honeycomb
description: Here a switch has six neighbours. Turn every light on.
grid: hex
rules:
  - type: linked-move
    look: switches
    range: [0, 1]
    limit: wrap
    links: neighbours
    start: |
      . 1 0 1 .
       1 1 1 1 .
      0 0 0 1 0
       1 0 1 1 .
      . 1 0 1 .
    target: 1
win: aligned
goals: [Turn every light on]
stars:
  - moves <= 10
  - moves <= 4
