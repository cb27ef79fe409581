id: level-15
title: Rock cakes
description: Only a blast breaks these. Make specials.
rules:
  - type: match-cascade
    pieces: |
      ? ?    ? ?    ?    ? ?    ?
      ? ?    ? ?    ?    ? ?    ?
      ? ?    ? ?    ?    ? ?    ?
      ? ?    ? ?    ?    ? ?    ?
      ? rock ? ?    ?    ? rock ?
      ? ?    ? rock rock ? ?    ?
      ? ?    ? ?    ?    ? ?    ?
    blockers:
      rock: {hits: 2, hit_by: blast, falls: false}
win: remaining.rock == 0
lose: moves >= 22
stars: [moves <= 17, moves <= 13]
aim: {win_rate: 50}
