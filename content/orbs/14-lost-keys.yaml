id: orbs/16-lost-keys.yaml
title: Lost keys
description: Nothing breaks a key. Clear the way under each one, and bring it to the bottom.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    pieces: |
      . key ? key ? key .
      ? ?   ? ?   ? ?   ?
      ? ?   ? ?   ? ?   ?
      ? ?   . ?   . ?   ?
      ? ?   ? ?   ? ?   ?
      ? ?   ? ?   ? ?   ?
      . ?   ? ?   ? ?   .
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      key: {exits: true}
win: cleared.key >= 3
goals: [Bring 3 keys to the bottom]
lose: moves >= 32
stars:
  - moves <= 21
  - moves <= 14
seed: 3
