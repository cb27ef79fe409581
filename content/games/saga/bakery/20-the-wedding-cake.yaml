id: level-20
title: The wedding cake
description: Three tiers, and the whole town is waiting.
rules:
  - type: match-cascade
    pieces: |
      .         . .     ? key ? .     . .
      .         . .     ? ?   ? .     . .
      .         . ?     ? ?   ? ?     . .
      .         . ?     ? ?   ? ?     . .
      .         ? ?     ? ?   ? ?     ? .
      .         ? crate ? ?   ? crate ? .
      ?         ? ?     ? ?   ? ?     ? ?
      chocolate ? ?     ? ?   ? ?     ? chocolate
    covers:
      jelly:
        layers: |
          000000000
          000111000
          000000000
          001111100
          000000000
          000222000
          011111110
          000000000
    blockers:
      key: {exits: true}
      crate: {hits: 2, falls: false}
      chocolate: {falls: false, spreads: true}
win: cleared.key >= 1 and remaining.jelly == 0 and remaining.chocolate == 0
lose: moves >= 30
stars: [moves <= 24, moves <= 18]
aim: {win_rate: 40}
