title: Clean sweep
description: Nothing drops in. Every orb must go, so leave none without partners.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L]
    refill: none
    pieces: |
      _ R L L G _
      G B R R L L
      B R G G B G
      B G R B R B
win: remaining.pieces == 0
goals: [Clear every orb]
stars:
  - moves <= 6
  - moves <= 5
