id: patterns-stepping-stones
title: Stepping stones
description: One block can carry another across a gap.
extends: _pairs.yaml
rules:
  - type: pattern-rewrite
    board: |
      W _ _ _ _ _ _ W
      W _ _ _ B _ _ W
      W _ _ G R _ _ W
      W W W W W _ _ W
      W _ _ _ W W _ W
      W _ B G _ R _ W
      W W W W W W W W
stars: [moves <= 16, moves <= 12]
