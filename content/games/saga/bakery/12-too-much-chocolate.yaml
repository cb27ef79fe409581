id: level-12
title: Too much chocolate
description: Chocolate spreads after any move that breaks none.
rules:
  - type: match-cascade
    pieces: |
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      ?         ?         ? ? ? ? ?         ?
      chocolate ?         ? ? ? ? ?         chocolate
      chocolate chocolate ? ? ? ? chocolate chocolate
    blockers:
      chocolate: {falls: false, spreads: true}
win: remaining.chocolate == 0 and cleared.D >= 20
lose: moves >= 16
stars: [moves <= 14, moves <= 11]
aim: {win_rate: 76}
