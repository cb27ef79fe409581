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
win: count.o <= 1
goals: [Leave only one peg]
