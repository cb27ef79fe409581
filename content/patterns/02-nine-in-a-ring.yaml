id: patterns-nine-in-a-ring
title: Nine in a ring
description: Drag a row or a column. What leaves by one edge comes in at the other.
extends: _sixteen.yaml
rules:
  - type: pattern-rewrite
    goal: |
      1 2 3
      4 5 6
      7 8 9
    scramble: 3
seed: 2
stars: [moves <= 5, moves <= 3]
