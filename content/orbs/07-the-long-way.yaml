id: orbs/08-the-long-way.yaml
title: The long way round
description: One orb can tidy the whole board. Plan a route that leaves lines behind it.
rules:
  - type: match-cascade
    input: drag
    kinds: [R, B, G, L, D]
    max_steps: 30
    refill: none
    pieces: |
      G L G R R
      L B B D D
      B D R G R
      L B R R G
win: last_combos >= 3
goals: [Make 3 combos in one drag]
lose: moves >= 1
stars:
  - last_combos >= 5
  - last_combos >= 6
