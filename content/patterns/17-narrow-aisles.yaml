id: patterns-narrow-aisles
title: Narrow aisles
description: Think about which crate must go first.
extends: _sokoban.yaml
rules:
  - type: pattern-rewrite
    board: |
      W W W W W W W
      W _ x _ _ _ W
      W _ W P W _ W
      W _ W _ _ x W
      W _ C C _ _ W
      W _ _ C x W W
      W W W W W W W
stars: [moves <= 56, moves <= 43]
