id: patterns-sixteen
title: Sixteen
description: Put all sixteen back in order.
extends: _sixteen.yaml
rules:
  - type: pattern-rewrite
    goal: |
      1  2  3  4
      5  6  7  8
      9  10 11 12
      13 14 15 16
    scramble: 6
seed: 4
stars: [moves <= 8, moves <= 6]
