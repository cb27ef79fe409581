id: patterns-wet-paint
title: Wet paint
description: Pick a colour for the dotted corner. It takes in every cell of that colour that it touches.
extends: _flood.yaml
rules:
  - type: pattern-rewrite
    board: |
      f _ _ _ _ _
      _ _ _ _ _ _
      _ _ _ _ _ _
      _ _ _ _ _ _
      _ _ _ _ _ _
      _ _ _ _ _ _
seed: 3
lose: moves >= 13
stars: [moves <= 11, moves <= 9]
