title: Birthday cake
description: A cake takes many hits, and hides a surprise.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?    ?    ? ? ?    ?    ?
      ? ?    ?    ? ? ?    ?    ?
      ? ?    ?    ? ? ?    ?    ?
      ? cake cake ? ? cake cake ?
      ? cake cake ? ? cake cake ?
      ? ?    ?    ? ? ?    ?    ?
      ? ?    ?    ? ? ?    ?    ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      cake: {size: [2, 2], hits: 6, leaves: "R:striped"}
win: remaining.cake == 0 and cleared.striped >= 4
lose: moves >= 9
stars:
  - moves <= 7
  - moves <= 6
teach:
  - say: Match anywhere beside a cake. Its picture shows what it leaves.
seed: 1
