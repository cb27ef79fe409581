# Sides: n, e, s, w.
across: [1, 0]
down: [0, 1]
polygons:
  - - [[0, 0], [1, 0], [1, 1], [0, 1]]
