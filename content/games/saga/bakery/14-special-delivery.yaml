id: level-14
title: Special delivery
description: Keys keep coming in at the top.
rules:
  - type: match-cascade
    pieces: |
      . . ? ? ? . .
      . ? ? ? ? ? .
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
    blockers:
      key: {exits: true}
    drops:
      key: {from: [C1, D1, E1], every: 3, at_once: 2, total: 4}
win: cleared.key >= 4
lose: moves >= 23
stars: [moves <= 19, moves <= 13]
aim: {win_rate: 64}
