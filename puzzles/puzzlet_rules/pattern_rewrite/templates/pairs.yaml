title: Pairs
description: Move blocks sideways. They fall, and those that touch their like vanish.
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
    board: |
      W _ _ _ _ _ W
      W R _ _ _ B W
      W W G _ R W W
      W W W _ W W W
      W W B _ G W W
      W W W W W W W
win: count.block == 0
goals: [Clear every block]
