title: The beehive
description: No honey falls in. Knock on the hives, and they make it.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ? ?    ? ?    ? ?
      ? ? ?    ? ?    ? ?
      ? ? ?    ? ?    ? ?
      ? ? hive ? hive ? ?
      ? ? ?    ? ?    ? ?
      ? ? ?    ? ?    ? ?
      ? ? ?    ? ?    ? ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      hive: {hits: 20, falls: false, makes: honey}
      honey: {image: ../orbs/honey.png}
win: cleared.honey >= 7
lose: moves >= 25
stars:
  - moves <= 16
  - moves <= 9
teach:
  - say: Each hit makes a pot of honey beside the hive. Match beside the honey to gather it.
seed: 1
