title: Daily puzzle
description: One puzzle a day, the same for everyone. A new one comes at midnight.
seed: daily
variants:
  - grid: {type: square, size: [7, 7]}
    rules:
      - {type: rotate-connect, generate: {style: tree, unique: true}, sources: [D4], fixed: []}
    win: all_connected
    stars: [moves <= 90, moves <= 60]
  - grid: {type: hex, size: [6, 5]}
    rules:
      - {type: rotate-connect, generate: {style: tree, unique: true}, sources: [C3], fixed: []}
    win: all_connected
    stars: [moves <= 85, moves <= 60]
  - grid: {type: line, size: 6}
    rules:
      - {type: linked-move, generate: {moves: 8}}
    win: aligned
    stars: [moves <= 14, moves <= 8]
  - grid: {type: line, size: 5}
    rules:
      - {type: linked-move, look: sliders, range: [-3, 3], limit: block, generate: {moves: 12, strength: 1}}
    win: aligned
    stars: [moves <= 20, moves <= 12]
  - grid: {type: square, size: [5, 5]}
    rules:
      - type: linked-move
        look: switches
        range: [0, 1]
        limit: wrap
        links: neighbours
        target: 1
        generate: {moves: 7}
    win: aligned
    goals: [Turn every light on]
    stars: [moves <= 15, moves <= 7]
teach:
  - say: Everyone gets this same board today. Come back tomorrow for a new one.
