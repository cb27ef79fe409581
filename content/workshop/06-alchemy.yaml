id: workshop/03-alchemy.yaml
title: Alchemy
description: Tap groups of three to empty the jar. Switch A turns fire into light, and B turns leaves into water, once each.
children:
  jar:
    title: Jar
    rules:
      - type: match-cascade
        input: tap
        kinds: {R: {name: Fire}, G: {name: Leaf}, B: {name: Water}, L: {name: Light}}
        refill: none
        pieces: |
          G G B L R
          R L B G G
          L L L G G
          G L R R G
  spells:
    title: Spells
    grid: line
    rules:
      - type: linked-move
        look: switches
        range: [0, 1]
        directions: [up]
        start: [0, 0]
        target: 1
connections:
  - signal: spells.moved
    if: cell == "A1"
    do: jar.convert("R", "L")
  - signal: spells.moved
    if: cell == "B1"
    do: jar.convert("G", "B")
win: jar.remaining.pieces == 0
goals: [Empty the jar]
stars:
  - moves <= 6
  - moves <= 5
