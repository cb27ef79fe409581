id: patterns-night-shift
title: Night shift
description: The way round is part of the puzzle.
extends: _sokoban.yaml
rules:
  - type: pattern-rewrite
    board: |
      W W W W W W W W
      W x _ _ _ _ _ W
      W x _ _ C W P W
      W _ W _ C _ _ W
      W _ W C W _ x W
      W _ _ _ _ W _ W
      W W W W W W W W
stars: [moves <= 55, moves <= 42]
