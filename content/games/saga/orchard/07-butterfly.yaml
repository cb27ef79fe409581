id: level-7
title: Butterfly
description: A square of four makes a fish, which swims to where it is needed. The wand stripes three fruits.
rules:
  - type: match-cascade
    pieces: |
      ? ? . . . . . ? ?
      ? ? ? . . . ? ? ?
      ? ? ? ? ? ? ? ? ?
      ? ? ? ? ? ? ? ? ?
      . ? ? ? ? ? ? ? .
      ? ? ? ? ? ? ? ? ?
      ? ? ? . . . ? ? ?
    covers:
      jelly:
        layers: |
          000000000
          010000010
          011000110
          002222200
          001000100
          011000110
          000000000
win: remaining.jelly == 0
lose: moves >= 14
stars: [moves <= 11, moves <= 7]
aim: {win_rate: 74}
