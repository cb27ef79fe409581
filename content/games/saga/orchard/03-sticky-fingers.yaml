id: level-3
title: Sticky fingers
description: Match on the jelly to wipe it up. The hammer takes any one fruit, and costs no move.
rules:
  - type: match-cascade
    pieces: |
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
    covers:
      jelly:
        layers: |
          0000000
          0000000
          0122210
          0222220
          0122210
          0000000
          0000000
win: remaining.jelly == 0
lose: moves >= 17
stars: [moves <= 13, moves <= 10]
aim: {win_rate: 88}
parts: {bomb: {visible: false}, wand: {visible: false}}
teach:
  - {say: "Tap the hammer, and then the middle fruit.", move: press hammer D4}
