id: workshop/04-sliding-tiles.yaml
title: Sliding tiles
description: Slide the tiles into the gap until they read 1 to 5, with the gap last.
rules:
  # This component is an addon: see addons/sliding-tiles.
  - type: sliding-tiles
    tiles: |
      4 1 5
      _ 3 2
win: ordered
stars:
  - moves <= 16
  - moves <= 8
