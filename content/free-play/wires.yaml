title: Wires
description: Power every tile, with no loose end and no loop. There is just one way.
grid: {type: square, size: [columns, rows]}
# Small boards with many triangles are never hard, so `least` enlarges them.
vars: {columns: 12, rows: 8, least: 0}
rules:
  - type: rotate-connect
    generate: {unique: true, difficulty: medium}
    sources: [F4]
    fixed: []
win: all_connected
stars:
  - moves <= tiles * 4
  - moves <= tiles * 2
choices:
  Grid:
    Squares: {}
    Hexagons: {grid: {type: hex}}
    Triangles: {grid: {type: triangle, size: ["max(columns, least) + 4", "max(rows, least - 4)"]}}
    Octagons: {grid: {type: octagonal, size: [columns + 2, rows * 3 // 4]}}
    Cubes: {grid: {type: cube, size: [columns + 6, (rows + 4) // 6 * 2 + 2]}}
    Bands: {grid: {type: etrat, size: [columns, "max((rows + 4) // 6 * 6, least)"]}}
    Basket: {grid: {type: trihexagonal, size: [columns + 6, (rows + 4) // 6 * 2 + 2]}}
    Tilted: {grid: {type: snubsquare, size: [columns + 3, rows]}}
    Rosettes: {grid: {type: rhombitrihexagonal, size: [columns + 3, (rows + 2) // 4 * 4]}}
  Size:
    Small: {vars: {columns: 6, rows: 6}, rules: [{type: rotate-connect, sources: [D3]}]}
    Medium: {}
    Large: {vars: {columns: 18, rows: 12}, rules: [{type: rotate-connect, sources: [J5]}]}
    Huge: {vars: {columns: 36, rows: 24}, rules: [{type: rotate-connect, sources: [S9]}]}
  Difficulty:
    Easy: {rules: [{type: rotate-connect, generate: {difficulty: easy}}]}
    Medium: {}
    Hard: {vars: {least: 12}, rules: [{type: rotate-connect, generate: {difficulty: hard}}]}
  Edges:
    Closed: {}
    Wrapped: {grid: {wrap: true}}
