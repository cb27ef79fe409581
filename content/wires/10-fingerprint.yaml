title: Fingerprint
description: Long lines settle one another. Follow each from the edge inward.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      ┌─────╴
      │┌───┬╴
      ││┌─┐└┐
      ├┤│╷│┌┘
      │││└┤└┐
      │╵└╴│╷│
      └───┴┘╵
    sources: [D4]
    fixed: []
    scramble: true
win: all_connected
seed: 1
stars:
  - moves <= 74
  - moves <= 51
