id: pillars/07-keystone.yaml
title: Keystone
description: The middle pillar has no controls. Only its neighbours can move it.
grid: line
rules:
  - type: linked-move
    start: [-1, 2, -1, -1, -1]
    fixed: [C]
    links:
      A: {B: -1}
      B: {C: 1}
      D: {C: -1, E: 1}
      E: {D: -1}
win: aligned
stars:
  - moves <= 10
  - moves <= 6
