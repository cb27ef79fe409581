title: Masterstroke
description: One drag, thirty orbs, and ten combos for whoever can find them.
rules:
  - type: match-cascade
    input: drag
    max_steps: 60
    refill: none
    pieces: |
      G R B L D L
      R B G H L R
      B D R G B G
      L G H D R B
      H L B R G L
win: last_combos >= 8
goals: [Make 8 combos in one drag]
lose: moves >= 1
stars:
  - last_combos >= 9
  - last_combos >= 10
