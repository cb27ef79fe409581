rules:
  - type: pattern-rewrite
    things:
      block: {kinds: [R, B, G, Y, P]}
      W: Wall
    moves:
      move:
        takes: both
        directions: [left, right]
        help: Move a block sideways
        first:
          - block _ -> _ block
    settle:
      - repeat down block _ -> _ block
      - everywhere $block $block -> _ $block
win: count.block == 0
goals: [Clear every block]
