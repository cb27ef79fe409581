title: Lights
description: A switch flips itself and those beside it. Turn every light on.
grid: {type: square, size: [6, 5]}
rules:
  - type: linked-move
    look: switches
    range: [0, 1]
    limit: wrap
    links: neighbours
    target: 1
    generate: {moves: par}
vars: {par: 5}
show: [par]
labels: {par: Par}
win: aligned
goals: [Turn every light on]
stars:
  - moves <= par * 2
  - moves <= par
choices:
  Grid:
    Squares: {}
    Hexagons: {grid: {type: hex}}
    Triangles: {grid: {type: triangle}}
  Size:
    Small: {grid: {size: [5, 4]}}
    Medium: {}
    Large: {grid: {size: [9, 7]}}
  Difficulty:
    Easy: {vars: {par: 3}}
    Medium: {}
    Hard: {vars: {par: 8}}
