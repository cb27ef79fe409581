id: level-19
title: The conveyor
description: Time your matches as the belt goes round.
rules:
  - type: match-cascade
    pieces: |
      ? ? ? ?     ?     ?     ? ? ?
      ? ? ? ?     ?     ?     ? ? ?
      ? ? ? ?     ?     ?     ? ? ?
      ? ? ? crate crate crate ? ? ?
      ? ? ? ?     ?     ?     ? ? ?
      ? ? ? ?     ?     ?     ? ? ?
      ? ? ? ?     ?     ?     ? ? ?
    covers:
      ice:
        holds: true
        layers: |
          000000000
          000000000
          100000001
          100000001
          100000001
          000000000
          000111000
    blockers:
      crate: {hits: 3, falls: false}
    belts: [[C3, D3, E3, F3, G3, G4, G5, F5, E5, D5, C5, C4]]
win: remaining.crate == 0 and remaining.ice == 0 and cleared.H >= 39
lose: moves >= 14
stars: [moves <= 13, moves <= 12]
aim: {win_rate: 50}
