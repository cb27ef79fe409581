title: Overpass
description: Each lamp wants its own colour. Wires that cross do not touch.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      .  es ne    s     ns .
      e  ne nw    ne/sw es ne
      ew nw ns/ew ne    ns sw
      ne sw ns    sw    es w
      .  nw n     ew    es .
    sources: {A2: red, C5: blue}
    sinks: {F4: red, D1: blue}
win: all_lit
stars:
  - moves <= 15
  - moves <= 9
