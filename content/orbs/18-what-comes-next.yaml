id: orbs/12-what-comes-next.yaml
title: What comes next
description: The orbs above the board wait their turn, and there are no more. Use every one.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L]
    refill: {B: BGG, C: GGB, D: LLL}
    when_stuck: lose
    pieces: |
      _ R R G _
      B B R R B
      G R B R R
win: remaining.pieces == 0
goals: [Clear every orb]
stars:
  - moves <= 5
  - moves <= 4
