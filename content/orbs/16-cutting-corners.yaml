id: orbs/15-cutting-corners.yaml
title: Cutting corners
description: Here a drag may go diagonally, but it lasts only six seconds.
grid: {type: square, size: [6, 5]}
rules:
  - type: match-cascade
    input: drag
    diagonal: true
    drag_seconds: 6
    max_steps: 16
win: combos >= 29
goals: [Make 29 combos in all]
lose: moves >= 6
stars:
  - moves <= 5
  - moves <= 4
seed: 8
