title: Relay
description: The hatched tile is held by a relay. Light the near lamp to release it, then send the power to the far one.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      . s  .  .
      e es .  .
      . es ns w
    sources: [A2]
    sinks: [B1, D3]
vars: {delivered: false}
connections:
  - signal: started
    do: lock("B3")
  - signal: sink_lit
    if: cell == "B1"
    do: unlock("B3")
  - signal: sink_lit
    if: cell == "D3"
    do: delivered = true
win: delivered
goals: [Light the far lamp]
stars:
  - moves <= 8
  - moves <= 5
