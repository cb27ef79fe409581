title: Brittle pick
description: Push a plate past its end and the lock jams. The third jam breaks your pick.
grid: line
rules:
  - type: linked-move
    look: sliders
    range: [-3, 3]
    limit: jam
    start: [-3, -1, -1, 1, 0]
    links:
      A: {D: 1, E: -1}
      B: {A: -1}
      C: {A: 1}
      D: {A: 1}
      E: {D: -1}
win: aligned
lose: jams >= 3
stars:
  - moves <= 18
  - moves <= 11
