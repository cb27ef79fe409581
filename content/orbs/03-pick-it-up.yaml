id: orbs/04-pick-it-up.yaml
title: Pick it up
description: Hold an orb and drag it. It trades places with each orb on its way, and nothing clears until you let go.
rules:
  - type: match-cascade
    input: drag
    kinds: [R, B, G, L]
    max_steps: 8
    refill: none
    pieces: |
      B L G G
      R G L L
      B B R R
win: last_combos >= 2
goals: [Make 2 combos in one drag]
lose: moves >= 3
stars:
  - last_combos >= 3
  - last_combos >= 4
