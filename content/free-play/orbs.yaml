title: Orbs
description: Score all that you can before the moves run out.
grid: {type: square, size: [7, 7]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
      rainbow: {from: line5, clears: kind}
lose: moves >= 25
score: points
choices:
  Style:
    Swap: {}
    Drag:
      rules: [{type: match-cascade, input: drag, drag_seconds: 10, specials: null}]
      lose: moves >= 8
    Tap:
      rules: [{type: match-cascade, input: tap, match: 2}]
  Size:
    Small: {grid: {size: [6, 5]}}
    Medium: {}
    Large: {grid: {size: [9, 9]}}
  Difficulty:
    Easy:
      rules: [{type: match-cascade, kinds: [R, B, G, L]}]
    Medium: {}
    Hard:
      rules: [{type: match-cascade, kinds: [R, B, G, L, D, H]}]
