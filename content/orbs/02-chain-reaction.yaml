title: Chain reaction
description: Orbs fall into the gaps, and what they line up clears too. Find the swap that clears them all.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G]
    refill: none
    pieces: |
      _ _ G _ _
      _ G R R _
      B G B B R
win: remaining.pieces == 0
goals: [Clear every orb]
stars:
  - chain >= 2
  - chain >= 3
