id: level-9
title: Rabbit holes
description: What falls out of the left bed comes up in the right one.
rules:
  - type: match-cascade
    pieces: |
      ? key ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
    portals: {A6: F1, B6: G1, C6: H1, D6: I1}
    blockers:
      key: {exits: true}
win: cleared.key >= 1 and cleared.R >= 25
lose: moves >= 22
stars: [moves <= 18, moves <= 14]
aim: {win_rate: 66}
