id: level-13
title: Spread the jam
description: A match that touches jam spreads it. Cover every cell.
rules:
  - type: match-cascade
    kinds: {H: null}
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
lose: moves >= 22
stars: [moves <= 17, moves <= 13]
aim: {win_rate: 70}
