id: orbs/13-prospector.yaml
title: Prospector
description: Gold is rare. Tap groups of three to bring it together, and a block of four leaves a bomb.
grid: {type: square, size: [8, 7]}
rules:
  - type: match-cascade
    input: tap
    kinds:
      L: {name: Gold, color: "#ffc83d", weight: 2}
      R: {name: Clay, color: "#c9714f", weight: 3}
      B: {name: Slate, color: "#6f8fb8", weight: 3}
      G: {name: Moss, color: "#5fa86b", weight: 3}
    specials:
      bomb: {from: square, clears: area}
win: cleared.L >= 18
goals: [Gather 18 pieces of gold]
lose: moves >= 21
stars:
  - moves <= 15
  - moves <= 14
seed: 7
