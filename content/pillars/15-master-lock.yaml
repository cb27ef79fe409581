id: pillars/18-master-lock.yaml
title: Master lock
description: Seven plates, and hardly any room. Work out what each one needs, and then find an order.
grid: line
rules:
  - type: linked-move
    look: sliders
    range: [-3, 3]
    limit: block
    start: [3, 3, -3, -1, 3, -3, 2]
    links:
      A: {D: 1, F: -1}
      B: {D: 1}
      C: {A: -1}
      D: {A: 1, E: 1}
      E: {D: -1}
      F: {D: -1}
      G: {B: -1, F: -1}
win: aligned
stars:
  - moves <= 33
  - moves <= 20
