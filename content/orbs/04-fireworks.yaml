id: orbs/11-fireworks.yaml
title: Fireworks
description: Swap two specials with each other, and they combine. One blast sets off the next.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L]
    refill: none
    pieces: |
      G       L     R      B          G     L R:column
      R       B     G      L          R     B G
      G       L:row R      B:bomb     G     L R
      R       B     G:bomb L:cross    R:row B G
      G       L     R      B          G     L R
      R       B     G      L          R     B G:bomb
      G:cross L     R      B:rainbow  G     L R
    specials:
      row: {clears: row}
      column: {clears: column}
      cross: {clears: cross}
      bomb: {clears: area}
      rainbow: {clears: kind}
win: cleared.total >= 40
goals: [Clear 40 orbs]
lose: moves >= 2
stars:
  - cleared.total >= 44
  - moves <= 1
