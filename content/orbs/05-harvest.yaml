id: orbs/03-harvest.yaml
title: Harvest
description: New orbs drop in from above. Gather the red ones before your moves run out.
grid: {type: square, size: [6, 6]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
win: cleared.R >= 15
goals: [Clear 15 red orbs]
lose: moves >= 17
stars:
  - moves <= 9
  - moves <= 8
seed: 9
