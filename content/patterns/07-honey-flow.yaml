id: patterns-honey-flow
title: Honey flow
description: Six neighbours, and few moves to spare.
extends: _flood.yaml
grid: hex
rules:
  - type: pattern-rewrite
    board: |
      f _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _ _ _ _
seed: 5
lose: moves >= 13
stars: [moves <= 12, moves <= 11]
