id: level-18
title: Two ovens
description: Nothing crosses the wall but a match, or a blast.
rules:
  - type: match-cascade
    pieces: |
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      chocolate chocolate ? ? ? ? chocolate chocolate
    covers:
      jelly:
        layers: |
          00000000
          00000000
          00122100
          00122100
          00122100
          00000000
          00000000
    walls: [D2-E2, D3-E3, D4-E4, D5-E5, D6-E6]
    blockers:
      chocolate: {falls: false, spreads: true}
win: remaining.chocolate == 0 and remaining.jelly == 0
lose: moves >= 10
stars: [moves <= 9, moves <= 8]
aim: {win_rate: 56}
