id: patterns-thin-ice
title: Thin ice
description: Swipe or press an arrow key. You slide until something stops you.
extends: _ice.yaml
rules:
  - type: pattern-rewrite
    board: |
      R _ _ x _ _
      _ _ R _ _ _
      _ _ _ _ _ R
      _ _ _ _ _ _
      _ R P _ _ R
stars: [moves <= 8, moves <= 6]
teach:
  - say: Go right. On ice you slide until something stops you.
    move: go right
  - say: Use the rocks to stop on the fishing hole.
