id: workshop/08-two-keys.yaml
title: Two keys
description: The locks take turns, and both must be open at the same moment. One of them has time to waste.
children:
  left:
    title: Left lock
    grid: line
    rules:
      - type: linked-move
        look: dials
        range: [0, 4]
        limit: wrap
        start: [2, 2]
        links:
          A: {B: 1}
  right:
    title: Right lock
    enabled: false
    grid: line
    rules:
      - type: linked-move
        start: [2, 1, -2]
        links:
          A: {B: -1}
          C: {B: -1}
connections:
  - signal: left.played
    do: |
      left.disable()
      right.enable()
  - signal: right.played
    do: |
      right.disable()
      left.enable()
win: left.aligned and right.aligned
goals: [Set both dials to 0, Level the pillars]
stars:
  - moves <= 14
  - moves <= 8
solution: left.up A, right.down A, left.down A, right.down A, left.down A, right.up C, left.down A, right.up C
