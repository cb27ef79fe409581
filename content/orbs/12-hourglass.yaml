id: orbs/14-hourglass.yaml
title: Hourglass
description: Ice holds an orb in place until a match frees it. Five in a row leave a rainbow.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
      rainbow: {from: line5, clears: kind}
    covers:
      ice:
        holds: true
        layers: |
          0 0 0 0 0 0 0
          0 0 0 0 0 0 0
          . 0 0 0 0 0 .
          . . 0 1 0 . .
          . 0 0 0 0 0 .
          0 0 0 0 0 0 0
          0 1 0 1 0 1 0
          1 1 1 1 1 1 1
win: remaining.ice == 0
goals: [Break all the ice]
lose: moves >= 26
stars:
  - moves <= 15
  - moves <= 11
seed: 10
