title: The strongroom
description: Only a blast opens a safe, and only its own colour cracks a pot.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?   ?    ? ?    ?   ?
      ? ?   ?    ? ?    ?   ?
      ? ?   ?    ? ?    ?   ?
      ? pot ?    ? ?    pot ?
      ? ?   ?    ? ?    ?   ?
      ? ?   safe ? safe ?   ?
      ? ?   ?    ? ?    ?   ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      safe: {hit_by: blast}
      pot: {falls: false, hit_by: [B]}
win: remaining.safe == 0 and remaining.pot == 0
lose: moves >= 26
stars:
  - moves <= 15
  - moves <= 8
teach:
  - say: Clear blue beside the pots. For the safes you need a special.
seed: 2
