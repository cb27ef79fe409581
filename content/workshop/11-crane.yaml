id: workshop/10-crane.yaml
title: Counterweight
description: The pillars are held fast. Every second slab on the tower frees one of them.
children:
  tower:
    title: Tower
    grid: {type: plane, size: [3, 3]}
    rules:
      - type: slice-stack
        speed: 2.6
        travel: 3.4
        tolerance: 0.2
        thickness: 0.35
    win: height >= 8
  gate:
    title: Gate
    grid: line
    rules:
      - type: linked-move
        start: [2, -1, 1, -2]
        fixed: [A:D]
        links:
          A: {B: -1}
          B: {C: -1}
          D: {C: -1}
    win: aligned
connections:
  - {signal: tower.placed, if: tower.height == 2, do: gate.unlock("A")}
  - {signal: tower.placed, if: tower.height == 4, do: gate.unlock("B")}
  - {signal: tower.placed, if: tower.height == 6, do: gate.unlock("C")}
  - {signal: tower.placed, if: tower.height == 8, do: gate.unlock("D")}
win: tower.won and gate.won
goals: [Stack 8 slabs, Level the gate]
lose: tower.lost
labels: {gate.moves: Moves on the gate}
stars:
  - gate.moves <= 5
  - tower.perfects >= 4
