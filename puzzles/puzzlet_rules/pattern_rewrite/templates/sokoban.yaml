title: Sokoban
description: Push every crate onto a goal. You cannot pull.
rules:
  - type: pattern-rewrite
    things:
      P: Keeper
      C: Crate
      W: Wall
      x: {name: Goal, layer: floor}
    moves:
      go:
        takes: direction
        help: Walk, and push a crate
        first:
          - P _   -> _ P
          - P C _ -> _ P C
    board: |
      W W W W W W W
      W _ _ _ W x W
      W P C _ _ _ W
      W _ C _ W _ W
      W _ _ _ _ x W
      W W W W W W W
win: on.C.x >= count.C
goals: [Push every crate onto a goal]
