id: orbs/07-jelly-garden.yaml
title: Jelly garden
description: A match on jelly wears one layer away. An L or a T leaves a bomb.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    covers:
      jelly:
        layers: |
          . 0 0 0 0 0 .
          0 0 1 1 1 0 0
          0 1 1 2 1 1 0
          0 1 2 2 2 1 0
          0 1 1 2 1 1 0
          0 0 1 1 1 0 0
          . 0 0 0 0 0 .
win: remaining.jelly == 0
goals: [Clear all the jelly]
lose: moves >= 14
stars:
  - moves <= 9
  - moves <= 7
seed: 1
