id: pillars/15-pyramid.yaml
title: Pyramid
description: "These lamps have three settings: off, dim and bright. Make them all bright."
grid: triangle
rules:
  - type: linked-move
    look: switches
    range: [0, 2]
    limit: wrap
    directions: [up]
    links: neighbours
    start: |
      . . 1 . .
      . 0 2 0 .
      1 0 0 2 2
    target: 2
win: aligned
goals: [Make every lamp bright]
stars:
  - moves <= 23
  - moves <= 11
