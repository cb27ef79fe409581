id: patterns-butterfly
title: Butterfly
description: Leave no peg stranded in a wing.
extends: _pegs.yaml
rules:
  - type: pattern-rewrite
    board: |
      . . _ _ _ . .
      . . _ _ _ . .
      _ o o _ o o _
      _ o o x o o _
      _ _ o _ o _ _
      . . _ o _ . .
      . . _ _ _ . .
stars: [on.o.x >= 1]
