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
win: on.C.x >= count.C
goals: [Push every crate onto a goal]
