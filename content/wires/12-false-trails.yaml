title: False trails
description: Only one route reaches the lamp, and your turns are counted. Trace it before you touch it.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      .┐├──│─╴
      .─┐│─┬┌.
      .┤│─╵─│.
      .┘╷┘┐╴─.
      .╶┐─┘─├.
      ╶│┤┐╴│└.
    sources: [A6]
    sinks: [H1]
win: all_lit
lose: moves >= 28
stars:
  - moves <= 23
  - moves <= 14
