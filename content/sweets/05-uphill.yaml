title: Uphill
description: Here things fall up. Float the keys to the top.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    gravity: up
    pieces: |
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? key ? key ? ?
      ? ? ?   ? ?   ? ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      key: {exits: true}
win: cleared.key >= 2
lose: moves >= 23
stars:
  - moves <= 11
  - moves <= 4
teach:
  - say: The small arrows show which way things fall.
seed: 3
