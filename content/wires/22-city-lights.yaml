title: City lights
description: A whole city to wire. Scroll to zoom in, and drag to look around.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      ┐┬─┌└┐┌╴╶┤─┬╷╵──┌
      │└╵├┌│┬─┐┬└┐┤╵╴│┴
      ┐├╷┬└┤┬╷─╵│╵┴─┐╵│
      ╵╷╴╵╷╶┤├│└┤┤├╴├┤┬
      ┤─┬│└╴╴│╵─╷╶┘╷┐╶╶
      ┬│╴┌┴│└┴┐┤┬└╴┐┬─┘
      │╷┌└┘┴┬┘├┐╷│┘┴┤┘│
      ╶┬┴╷──┌└┤┬╴└┘┌╷─╴
      ╴├╴╷└┬┤╶│╵┘──┤┌┤└
      ╶┴┴┴┐╷┬╶│╷┬┐╵─├└│
      ╴│┘╵─│┴╷╵┐┌└┌┌┘╵╷
    sources: [I6]
    fixed: []
win: all_connected
stars:
  - moves <= 252
  - moves <= 173
