id: pillars/11-lock-plates.yaml
title: Lock plates
description: Slide every pin to the middle. If one plate has no room to move, none of them will.
grid: line
rules:
  - type: linked-move
    look: sliders
    range: [-3, 3]
    limit: block
    start: [2, -3, -2, -2]
    links:
      A: {B: -1, D: -1}
      B: {D: 1}
      C: {B: 1, D: -1}
      D: {C: -1}
win: aligned
stars:
  - moves <= 13
  - moves <= 8
