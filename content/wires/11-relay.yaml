title: Relay
description: The hatched tile is held by a relay. Light the first lamp to release it, then send the power on.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      . s  .  .  .  .
      . ew o  ne ns w
      e esw ns ne .  .
    sources: [A3]
    sinks: [B1, F2]
win: all_lit
connections:
  - signal: started
    do: lock("D3")
  - signal: sink_lit
    if: cell == "B1"
    do: unlock("D3")
stars:
  - moves <= 12
  - moves <= 7
