title: Three lamps
description: Power splits at a junction. Light all three at once.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      s  .  s   .   s
      ns ns nw  new nw
      nw ne ns  ns  sw
      .  ne esw es  .
      .  .  n   .   .
    sources: [C5]
    sinks: [A1, C1, E1]
win: all_lit
stars:
  - moves <= 13
  - moves <= 8
