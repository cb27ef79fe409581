title: Five pillars
description: Every pillar pulls another, so there is no safe place to begin.
grid: line
rules:
  - type: linked-move
    start: [1, -2, -1, -1, -2]
    links:
      A: {C: 1}
      B: {D: 2, E: -1}
      C: {D: -1}
      D: {C: 1}
      E: {D: 1}
win: aligned
stars:
  - moves <= 11
  - moves <= 7
