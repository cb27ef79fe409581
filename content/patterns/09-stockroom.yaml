id: patterns-stockroom
title: Stockroom
description: Walk into a crate to push it. You cannot pull, so keep them out of corners.
extends: _sokoban.yaml
rules:
  - type: pattern-rewrite
    board: |
      W W W W W W W
      W W _ W _ _ W
      W _ C _ P _ W
      W _ _ _ _ _ W
      W _ x C x _ W
      W W W W W W W
stars: [moves <= 22, moves <= 17]
