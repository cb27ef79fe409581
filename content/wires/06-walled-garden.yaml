title: Walled garden
description: No wire crosses a wall, so every wall is a clue. You can mark edges yourself. Help says how.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      ╶╶││┘
      ┤│├─└
      ╶╶┴╶╷
      ┐│┴├┴
      ┘╵╵─┘
    sources: [C3]
    fixed: []
    walls: [B1-B2, D1-D2, B4-B5, D4-D5, A3-B3, D3-E3]
win: all_connected
stars:
  - moves <= 31
  - moves <= 19
