id: patterns-cold-storage
title: Cold storage
description: Push the ice block, and use it to stop.
extends: _ice.yaml
rules:
  - type: pattern-rewrite
    board: |
      _ R _ x _ _ _
      R _ _ _ _ _ _
      _ B _ _ _ _ R
      _ s _ _ _ R _
      _ P _ _ _ _ _
      _ _ _ _ _ _ _
      _ _ s _ _ _ _
stars: [moves <= 23, moves <= 18]
