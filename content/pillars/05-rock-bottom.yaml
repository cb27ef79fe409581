id: pillars/06-rock-bottom.yaml
title: Rock bottom
description: A and B always move together. But a pillar stops at the end of its travel, and the other goes on.
grid: line
rules:
  - type: linked-move
    start: [2, -1, 1]
    links:
      A: {B: 1}
      B: {A: 1}
      C: {B: -1}
win: aligned
stars:
  - moves <= 8
  - moves <= 5
