# What every level shares: the fruit, the specials and three boosters.
rules:
  - type: match-cascade
    input: swap
    slide: true
    kinds:
      R: {name: Strawberry}
      B: {name: Blueberry}
      G: {name: Pear}
      L: {name: Lemon}
      D: {name: Grapes}
      H: {name: Doughnut}
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
      fish: {from: square, clears: homing}
      rainbow: {from: line5, clears: kind, kindless: true}
vars: {hammers: 1, bombs: 1, wands: 1}
parts:
  hammer: {type: button, text: Hammer, image: hammer, count: hammers, enabled: hammers > 0, pick: cell, free: true}
  bomb: {type: button, text: Bomb, image: bomb, count: bombs, enabled: bombs > 0, pick: cell, free: true}
  wand: {type: button, text: Wand, image: wand, count: wands, enabled: wands > 0, free: true}
connections:
  - {signal: hammer.pressed, do: [hammers -= 1, clear(cell)]}
  - {signal: bomb.pressed, do: [bombs -= 1, 'put(cell, "?:bomb")']}
  - {signal: wand.pressed, do: [wands -= 1, 'put("pieces", "?:striped", 3)']}
score: points
undo: false
hints: 3
