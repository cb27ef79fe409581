rules:
  - type: pattern-rewrite
    things:
      P: Penguin
      R: Rock
      B: {name: Ice block, look: ice}
      s: {name: Snow, layer: floor}
      x: {name: Fishing hole, look: hole, layer: floor}
    ground: ice
    moves:
      go:
        takes: direction
        help: Slide, or push an ice block
        first:
          - P _-s... _   -> _ _... P
          - P B _-s... _ -> P _ _... B
win: on.P.x == 1
goals: [Stop at the fishing hole]
