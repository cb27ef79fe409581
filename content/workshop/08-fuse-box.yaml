id: workshop/11-fuse-box.yaml
title: Fuse box
description: Every slide drains the battery. Light each lamp to charge it, and put the fuses in order.
children:
  fuses:
    title: Fuses
    rules:
      - type: sliding-tiles
        tiles: |
          4 1 3
          7 2 6
          5 8 _
    win: ordered
  charger:
    title: Charger
    rules:
      - type: rotate-connect
        tiles: |
          . ┘ │ ╴
          ╶ ┬ o .
          . ┌ │ ╴
        sources: [A2]
        sinks: [D1, D3]
    win: all_lit
vars: {battery: 2}
show: [battery]
labels: {battery: Battery}
connections:
  - {signal: fuses.slid, do: battery -= 1}
  - {signal: fuses.played, if: battery == 0, do: fuses.disable()}
  - {signal: charger.sink_lit, do: battery += 5}
  - {signal: charger.sink_darkened, do: battery -= 5}
  - {signal: charger.played, if: battery > 0, do: fuses.enable()}
  - {signal: charger.played, if: battery <= 0, do: fuses.disable()}
win: fuses.won
goals: [Put the fuses in order]
stars:
  - moves <= 18
  - moves <= 14
