id: level-17
title: Egg timers
description: Match each timer before it runs out.
rules:
  - type: match-cascade
    pieces: |
      ? ?       ? ? ? ? ?       ?
      ? G:timer ? ? ? ? G:timer ?
      ? ?       ? ? ? ? ?       ?
      ? ?       ? ? ? ? ?       ?
      ? ?       ? ? ? ? ?       ?
      ? ?       ? ? ? ? ?       ?
      ? ?       ? ? ? ? ?       ?
    specials:
      timer: {clears: nothing, fuse: 12}
win: cleared.G >= 35 and cleared.L >= 35
lose: moves >= 24 or fuses_ended > 0
stars: [moves <= 19, moves <= 14]
aim: {win_rate: 62}
