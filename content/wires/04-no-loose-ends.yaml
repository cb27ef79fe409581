title: No loose ends
description: "Now power every tile, and leave no end loose. Start where a tile has only one way to go: in the corners."
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      ╷┘╷╵
      │┬│┬
      ├┴╷─
      ╵┌┘╴
    sources: [B2]
    fixed: []
win: all_connected
stars:
  - moves <= 20
  - moves <= 12
