title: Four or more
description: Three are not enough here.
grid: {size: [6, 5]}
rules:
  - type: match-cascade
    kinds: [R, B, G, L, D]
    max_steps: 20
    min_group: 4
win: combos >= 10
lose: moves >= 11
stars:
  - moves <= 9
  - moves <= 7
teach:
  - say: Only a group of four or more clears. Two lines that touch count as one group.
seed: 1
