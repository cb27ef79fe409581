id: orbs/05-pop.yaml
title: Pop
description: Tap two or more orbs of a kind that touch. Leave none behind.
rules:
  - type: match-cascade
    input: tap
    kinds: [R, B, G]
    match: 2
    refill: none
    pieces: |
      G G G G B
      B R R B G
      B R R R R
      B B B G R
win: remaining.pieces == 0
goals: [Clear every orb]
stars:
  - moves <= 5
  - moves <= 4
