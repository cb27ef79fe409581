id: patterns-two-by-two
title: Two by two
description: Drag a block sideways. Blocks that touch their like vanish.
extends: _pairs.yaml
rules:
  - type: pattern-rewrite
    board: |
      W _ _ _ _ _ W
      W B _ _ B _ W
      W R _ _ R _ W
      W W W _ W _ W
      W W W W W W W
stars: [moves <= 7, moves <= 5]
