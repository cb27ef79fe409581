title: Fences
description: No piece crosses a wall, but a line of three does.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    walls: [B3-C3, B4-C4, B5-C5, E3-F3, E4-F4, E5-F5, C5-C6, E5-E6]
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    covers:
      jelly:
        layers: |
          0 0 0 0 0 0 0
          0 0 0 0 0 0 0
          0 0 1 1 1 0 0
          0 0 1 1 1 0 0
          0 0 1 1 1 0 0
          0 0 0 0 0 0 0
          0 0 0 0 0 0 0
win: remaining.jelly == 0
lose: moves >= 9
stars:
  - moves <= 5
  - moves <= 3
teach:
  - say: You cannot swap across a wall. Lines may run through it.
seed: 1
