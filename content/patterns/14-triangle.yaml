id: patterns-triangle
title: Triangle
description: On hexagons, pegs jump in six directions.
extends: _pegs.yaml
grid: hex
rules:
  - type: pattern-rewrite
    board: |
      . . o . .
      . o o . .
      . o o o .
      o _ o o .
      o o o o o
