id: level-16
title: Soufflé
description: In this oven, everything rises.
rules:
  - type: match-cascade
    pieces: |
      . ? ? ? ? ? ? .
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
    covers:
      jelly:
        layers: |
          00111100
          01222210
          01122110
          00000000
          00000000
          00000000
          00000000
    gravity: up
win: remaining.jelly == 0
lose: moves >= 11
stars: [moves <= 8, moves <= 6]
aim: {win_rate: 72}
