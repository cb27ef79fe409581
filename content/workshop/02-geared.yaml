title: Geared
description: Two of these tiles drive the ones below them, the other way round.
rules:
  - type: rotate-connect
    tiles: |
      ╶ ┘ o o .
      . ┘ │ ┌ .
      . o o ┐ ╴
    sources: [A1]
    sinks: [E3]
  - type: linked-move
    drives: turn
    links:
      B1: {B2: -1}
      D2: {D3: -1}
win: all_lit
stars:
  - moves <= 8
  - moves <= 4
