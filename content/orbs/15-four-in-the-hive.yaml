id: orbs/17-four-in-the-hive.yaml
title: Four in the hive
description: Three are not enough here. Drag lines of four through the comb.
grid:
  type: hex
  shape: |
    . x x x x .
    x x x x x .
    x x x x x x
    x x x x x .
    . x x x x .
rules:
  - type: match-cascade
    input: drag
    kinds: [R, B, G, L]
    match: 4
    max_steps: 20
win: combos >= 16
goals: [Make 16 combos in all]
lose: moves >= 8
stars:
  - moves <= 6
  - moves <= 5
seed: 2
