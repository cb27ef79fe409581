title: Pillars
description: A new mechanism every time. Bring every piece to its mark.
grid: {type: line, size: 5}
rules:
  - type: linked-move
    generate: {moves: par, strength: 2}
vars: {par: 6}
show: [par]
labels: {par: Par}
win: aligned
stars:
  - moves <= par * 2
  - moves <= par
choices:
  Kind:
    Pillars: {}
    Lock plates: {rules: [{type: linked-move, look: sliders, range: [-3, 3], limit: block}]}
    Dials: {rules: [{type: linked-move, look: dials, range: [0, 5], limit: wrap}]}
  Size:
    Small: {grid: {size: 4}}
    Medium: {}
    Large: {grid: {size: 6}}
  Difficulty:
    Easy: {vars: {par: 4}, rules: [{type: linked-move, generate: {strength: 1}}]}
    Medium: {}
    Hard: {vars: {par: 10}}
