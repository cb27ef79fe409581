id: orbs/09-crates.yaml
title: Crates
description: A match beside a crate cracks it, and a second breaks it. Rocks fall, and break at one blow.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    pieces: |
      ?     ?     ?    ?     ?    ?     ?
      ?     ?     rock ?     rock ?     ?
      ?     ?     ?    ?     ?    ?     ?
      ?     ?     ?    ?     ?    ?     ?
      ?     ?     ?    ?     ?    ?     ?
      crate ?     ?    crate ?    ?     crate
      crate crate ?    crate ?    crate crate
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      crate: {hits: 2, falls: false}
      rock: {hits: 1}
win: remaining.crate == 0 and remaining.rock == 0
goals: [Break every crate, Break every rock]
lose: moves >= 27
stars:
  - moves <= 16
  - moves <= 11
seed: 8
