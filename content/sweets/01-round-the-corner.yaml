title: Round the corner
description: Nothing breaks stone, but pieces find their way round it.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? stone ? ?     ? stone ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? stone ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      stone: {falls: false, hit_by: nothing}
    covers:
      jelly:
        layers: |
          0 0 0 0 0 0 0
          0 0 0 0 0 0 0
          0 0 0 0 0 0 0
          0 1 0 0 0 1 0
          0 1 0 0 0 1 0
          0 0 0 1 0 0 0
          0 0 0 1 0 0 0
win: remaining.jelly == 0
lose: moves >= 26
stars:
  - moves <= 6
  - moves <= 4
teach:
  - say: Where nothing can fall in, a piece slides in from the side.
seed: 2
