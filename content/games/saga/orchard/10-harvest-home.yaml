id: level-10
title: Harvest home
description: Everything that the orchard has taught you.
rules:
  - type: match-cascade
    pieces: |
      . ? ?     ?     ?     ?     ?     ? .
      ? ? ?     ?     ?     ?     ?     ? ?
      ? ? ?     ?     ?     ?     ?     ? ?
      ? ? ?     ?     ?     ?     ?     ? ?
      ? ? crate ?     ?     ?     crate ? ?
      ? ? ?     ?     ?     ?     ?     ? ?
      ? ? ?     crate crate crate ?     ? ?
      . ? ?     ?     ?     ?     ?     ? .
    covers:
      jelly:
        layers: |
          000000000
          000000000
          000111000
          000121000
          000111000
          222000222
          222000222
          000000000
    blockers:
      crate: {hits: 3, falls: false}
win: remaining.crate == 0 and remaining.jelly == 0
lose: moves >= 20
stars: [moves <= 16, moves <= 13]
aim: {win_rate: 52}
