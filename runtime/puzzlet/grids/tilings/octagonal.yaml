# Each octagon is followed in its row by the diamond at its lower right.
# Sides of an octagon: n, ne, e, se, s, sw, w, nw. Of a diamond: ne, se, sw, nw.
across: [1.6, 0]
down: [0, 1.6]
polygons:
  - - [[0.468629, 0], [1.131371, 0], [1.6, 0.468629], [1.6, 1.131371], [1.131371, 1.6], [0.468629, 1.6], [0, 1.131371], [0, 0.468629]]
    - [[1.6, 1.131371], [2.068629, 1.6], [1.6, 2.068629], [1.131371, 1.6]]
