title: Peg solitaire
description: Jump a peg over its neighbour into a hole. Leave only one.
rules:
  - type: pattern-rewrite
    things:
      o: Peg
      x: {name: Middle, layer: floor}
    ground: wood
    moves:
      jump:
        takes: both
        help: Jump over a peg, and take it
        first:
          - o o _ -> _ _ o
    board: |
      . . _ _   _ . .
      . . _ o   _ . .
      _ _ o _   o _ _
      _ _ o o+x o _ _
      _ _ _ _   _ _ _
      . . _ _   _ . .
      . . _ _   _ . .
win: count.o <= 1
goals: [Leave only one peg]
stars: [on.o.x >= 1]
