id: orbs/10-honeycomb.yaml
title: Honeycomb
description: On six sides there are three ways to make a line. Gather the pots of honey.
grid:
  type: hex-flat
  shape: |
    . . . x . . .
    . x x x x x .
    x x x x x x x
    x x x x x x x
    x x x x x x x
    x x x x x x x
    . . x x x . .
rules:
  - type: match-cascade
    input: swap
    kinds:
      L: {name: Honey, color: "#f5a81f", image: honey.png}
      R: {}
      B: {}
      G: {}
      D: {}
      H: {}
    specials:
      striped: {from: line4, clears: line}
win: cleared.L >= 24
goals: [Gather 24 pots of honey]
lose: moves >= 17
stars:
  - moves <= 14
  - moves <= 11
seed: 10
