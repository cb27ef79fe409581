id: patterns-arrowhead
title: Arrowhead
description: Jump a peg over its neighbour into a hole. The peg that you jump is taken.
extends: _pegs.yaml
rules:
  - type: pattern-rewrite
    board: |
      . . _ _ _ . .
      . . _ _ _ . .
      _ _ _ _ _ _ _
      _ _ _ x _ _ _
      _ _ o o o _ _
      . . o o o . .
      . . _ o _ . .
stars: [on.o.x >= 1]
