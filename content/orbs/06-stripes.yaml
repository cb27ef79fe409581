title: Stripes
description: Four in a row leave a striped orb. Match it, and it sweeps its whole line.
grid: {type: square, size: [7, 7]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    specials:
      striped: {from: line4, clears: line}
win: cleared.striped >= 3
goals: [Set off 3 striped orbs]
lose: moves >= 16
stars:
  - moves <= 8
  - moves <= 6
seed: 3
