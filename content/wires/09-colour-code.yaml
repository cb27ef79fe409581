title: Colour code
description: A tagged end joins only its own colour, or an end with no tag. One tile here changes colour halfway.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      . sw:red  ns:red  nw:red       nw:blue ne:green      .
      . ns:red  ne:red  n:red-s:blue ew:red  ne:red        .
      e sw:red  ew:blue ew:blue      ew:blue sw:blue+green w
      . ns:blue ne:blue es:blue      ew:blue ew:blue       .
      . ne:blue es:blue ew:blue      ns:blue es:blue       .
    sources: [A3]
    sinks: [G3]
win: all_lit
stars:
  - moves <= 23
  - moves <= 14
