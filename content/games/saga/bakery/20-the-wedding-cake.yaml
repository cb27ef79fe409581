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
          000222000
          000000000
          002222200
          000000000
          000222000
          022222220
          000000000
    blockers:
      key: {exits: true}
      crate: {hits: 2, falls: false}
      chocolate: {falls: false, spreads: true}
win: cleared.key >= 1 and remaining.jelly == 0 and remaining.chocolate == 0
lose: moves >= 19
stars: [moves <= 18, moves <= 17]
aim: {win_rate: 40}
