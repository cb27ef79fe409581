id: level-13
title: Spread the jam
description: A match that touches jam spreads it. Cover every cell.
rules:
  - type: match-cascade
    kinds: {H: {}}
    pieces: |
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
    covers:
      jam:
        spreads: true
        layers: |
          0000000
          0000000
          0000000
          0011100
          0000000
          0000000
          0000000
win: bare.jam == 0
lose: moves >= 24
stars: [moves <= 22, moves <= 19]
aim: {win_rate: 70}
