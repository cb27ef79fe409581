id: level-1
title: First pickings
description: Swap two neighbours to line up three.
rules:
  - type: match-cascade
    pieces: |
      ? ? ? ? ? ?
      ? ? ? ? ? ?
      ? ? ? ? ? ?
      ? ? ? ? ? ?
      ? ? ? ? ? ?
      ? ? ? ? ? ?
    kinds: {D: null, H: null}
win: cleared.R >= 15
lose: moves >= 12
stars: [moves <= 5, moves <= 3]
aim: {win_rate: 99}
seed: 1
teach:
  - {say: Swap these two to line up three strawberries., move: swap B1 C1}
parts: {hammer: {visible: false}, bomb: {visible: false}, wand: {visible: false}}
