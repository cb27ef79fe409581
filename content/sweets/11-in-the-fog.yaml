title: In the fog
description: Some orbs are hidden. Only a match can tell you what they were.
rules:
  - type: match-cascade
    kinds: [R, B, G, L]
    max_steps: 12
    covers:
      fog:
        rides: true
        hides: true
        layers: |
          0 0 0 0 0 0
          0 1 0 0 1 0
          0 0 1 1 0 0
          0 1 0 0 1 0
          0 0 0 0 0 0
win: remaining.fog == 0
lose: moves >= 17
stars:
  - moves <= 11
  - moves <= 7
teach:
  - say: Fog stays on its orb until that is cleared. Try it beside a pair. If nothing happens, try another colour.
seed: 1
