title: Tick tock
description: Clear each bomb before its count runs out.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ? ? ?           ? ? ?
      ? ? ? ?           ? ? ?
      ? ? ? ?           ? ? ?
      ? ? ? ?:time_bomb ? ? ?
      ? ? ? ?           ? ? ?
      ? ? ? ?           ? ? ?
      ? ? ? ?           ? ? ?
    drops:
      "?:time_bomb": {from: ["B1:F1"], every: 2, at_once: 2}
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
      time_bomb: {clears: nothing, fuse: 12}
win: cleared.time_bomb >= 4
lose: moves >= 8 or fuses_ended > 0
stars:
  - moves <= 6
  - moves <= 5
labels: {fuses_ended: Bombs gone off}
teach:
  - say: The number is the moves that are left. Match a bomb by its colour.
seed: 1
