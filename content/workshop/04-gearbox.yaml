id: workshop/05-gearbox.yaml
title: Gearbox
description: Connect every tile. Most of them drive others, so find the ones that nothing drives.
rules:
  - type: rotate-connect
    tiles: |
      ╴ ┘ ╶
      ┬ ├ ┌
      └ ╵ ╶
    sources: [B2]
    fixed: []
  - type: linked-move
    drives: turn
    links:
      A2: {A1: -1, A3: -1}
      B1: {C1: -1}
      C2: {C3: -1, B1: 1}
      A3: {B3: -1}
win: all_connected
stars:
  - moves <= 18
  - moves <= 10
