title: Skyscraper
description: Forty slabs, ever faster. Only long combos win back what is lost.
grid: {type: plane, size: [2.6, 2.6]}
rules:
  - type: slice-stack
    speed: min(5, 2.8 + height * 0.06)
    tolerance: 0.17
    thickness: 0.28
    grow: {after: 5, by: 0.15}
win: height >= 40
goals: [Stack 40 slabs]
score: height + perfects
stars:
  - length >= 1 and width >= 1
  - best_combo >= 10
