id: level-5
title: The gate key
description: Bring the keys down to the bottom. The bomb turns a fruit of your choice into a bomb.
rules:
  - type: match-cascade
    kinds: {H: {}}
    pieces: |
      ? ? key ? key ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      ? ? ?   ? ?   ? ?
      . ? ?   ? ?   ? .
    blockers:
      key: {exits: true}
win: cleared.key >= 2
lose: moves >= 17
stars: [moves <= 11, moves <= 6]
aim: {win_rate: 72}
parts: {wand: {visible: false}}
