title: Switch on
description: Tap a tile to turn it. Join the battery to the lamp.
grid: {type: line}
rules:
  - type: rotate-connect
    tiles: |
      e ns ew ns w
    sources: [A]
    sinks: [E]
win: all_lit
stars:
  - moves <= 5
  - moves <= 2
teach:
  - say: Tap this tile to turn it.
    move: cw B1
  - say: The power flows as far as the wire goes. Turn one more tile to light the lamp.
