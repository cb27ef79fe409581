id: level-4
title: Packing day
description: Match beside a crate to break it.
rules:
  - type: match-cascade
    kinds: {H: null}
    pieces: |
      ?     ?     ?     ? ?     ?     ?
      ?     ?     ?     ? ?     ?     ?
      ?     ?     ?     ? ?     ?     ?
      ?     ?     ?     ? ?     ?     ?
      crate ?     ?     ? ?     ?     crate
      crate crate ?     ? ?     crate crate
      crate crate crate ? crate crate crate
    blockers:
      crate: {hits: 2, falls: false}
win: remaining.crate == 0
lose: moves >= 20
stars: [moves <= 14, moves <= 9]
aim: {win_rate: 84}
parts: {bomb: {visible: false}, wand: {visible: false}}
