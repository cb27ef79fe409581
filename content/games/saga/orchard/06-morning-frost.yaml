id: level-6
title: Morning frost
description: Frozen fruit can match, but cannot move.
rules:
  - type: match-cascade
    pieces: |
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ?
    covers:
      ice:
        holds: true
        layers: |
          00000000
          00000000
          00100100
          01000010
          01000010
          00100100
          00011000
          00000000
win: remaining.ice == 0
lose: moves >= 15
stars: [moves <= 13, moves <= 11]
aim: {win_rate: 82}
parts: {wand: {visible: false}}
