title: The curse
description: After each move, orbs turn to poison. Locked orbs are safe from it.
rules:
  - type: match-cascade
    kinds: {R: {}, B: {name: Water}, G: {}, L: {}, P: {name: Poison, weight: 0}}
    max_steps: 20
    covers:
      lock:
        rides: true
        locks: true
        layers: |
          0 0 0 0 0 0
          0 0 0 0 0 0
          0 0 0 0 0 0
          0 0 0 0 0 0
          1 1 1 1 1 1
win: cleared.B >= 30
lose: moves >= 10
stars:
  - moves <= 9
  - moves <= 7
connections:
  - signal: matched
    if: shape == "line5" or shape == "row" or shape == "column"
    do: put("P", "B")
  - signal: settled
    do: put("pieces", "P", 3)
teach:
  - say: Clear five or more in a line, and the poison turns to water.
seed: 1
