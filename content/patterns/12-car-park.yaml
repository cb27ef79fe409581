id: patterns-car-park
title: Car park
description: Drag a car along its lane. However far it goes, that is one move.
extends: _rush-hour.yaml
rules:
  - type: pattern-rewrite
    board: |
      _ _ A F _ _ .
      _ _ A F _ _ .
      X X A C B _ out
      _ _ _ C B _ .
      _ _ _ D D _ .
      _ _ E E E _ .
stars: [moves <= 8, moves <= 6]
