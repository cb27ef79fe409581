title: Interlock
description: Each switch frees the tile in its column, but only while it is on. Leave them all off.
children:
  panel:
    title: Switches
    grid: {type: line, size: 3}
    rules:
      - type: linked-move
        look: switches
        range: [0, 1]
        limit: wrap
        start: 0
        links:
          A: {B: 1}
          B: {C: 1}
          C: {A: 1}
  circuit:
    title: Circuit
    rules:
      - type: rotate-connect
        tiles: |
          ┐ │ ┌
          ╵ o ╵
        sources: [A2]
        sinks: [C2]
connections:
  - signal: started
    do: |
      circuit.lock("A1")
      circuit.lock("B1")
      circuit.lock("C1")
  - {signal: panel.moved, do: circuit.lock(cell)}
  - {signal: panel.played, if: panel.at.A1 == 1, do: circuit.unlock("A1")}
  - {signal: panel.played, if: panel.at.B1 == 1, do: circuit.unlock("B1")}
  - {signal: panel.played, if: panel.at.C1 == 1, do: circuit.unlock("C1")}
win: circuit.all_lit and panel.aligned
goals: [Light the lamp, Leave every switch off]
stars:
  - moves <= 10
  - moves <= 6
solution: panel.up A, circuit.ccw A1, panel.up C, circuit.cw B1, circuit.cw C1, panel.up B
