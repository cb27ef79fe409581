id: patterns-snowdrifts
title: Snowdrifts
description: Snow stops you, as rocks do.
extends: _ice.yaml
rules:
  - type: pattern-rewrite
    board: |
      _ _ _ _ _ _ _ _
      _ _ _ _ _ _ _ _
      _ s P _ _ _ R _
      _ _ R s R _ _ R
      _ R _ _ _ R x _
      _ _ _ _ _ _ _ _
      _ _ _ _ R _ _ R
stars: [moves <= 12, moves <= 9]
