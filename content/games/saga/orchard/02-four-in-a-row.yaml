id: level-2
title: Four in a row
description: Four in a line make a striped fruit. Match it to clear a whole line.
rules:
  - type: match-cascade
    pieces: |
      . ? ? ? ? ? .
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      . ? ? ? ? ? .
    kinds: {H: null}
win: cleared.B >= 30 and cleared.L >= 30
lose: moves >= 19
stars: [moves <= 14, moves <= 9]
aim: {win_rate: 92}
parts: {hammer: {visible: false}, bomb: {visible: false}, wand: {visible: false}}
