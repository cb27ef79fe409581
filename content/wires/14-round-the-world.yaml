title: Round the world
description: What leaves by one edge comes back at the other. With no corners, start from the two walls.
grid: {type: square, wrap: true}
rules:
  - type: rotate-connect
    tiles: |
      ╷╴╵┤┤
      ─╶┤┐╵
      ┴┘─╶│
      ├┤┴╴╶
      ┌┤╴╵┌
    sources: [C3]
    fixed: []
    walls: [A2-B2, D4-D5]
win: all_connected
stars:
  - moves <= 24
  - moves <= 15
