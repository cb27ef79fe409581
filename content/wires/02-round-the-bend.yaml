title: Round the bend
description: A right-click or a long touch turns a tile the other way. Fewer turns earn more stars.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      e  ns nw .  .
      .  sw ne o  .
      .  es ew ns w
    sources: [A1]
    sinks: [E3]
win: all_lit
stars:
  - moves <= 10
  - moves <= 6
