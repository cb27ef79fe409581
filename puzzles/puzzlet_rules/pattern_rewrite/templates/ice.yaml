title: Ice
description: You slide until a rock or snow stops you. Stop at the fishing hole.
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
    board: |
      _ _ _ R _ _
      P _ _ _ _ R
      _ R _ _ _ _
      _ _ B _ _ _
      _ _ _ x _ s
      _ _ R _ R _
win: on.P.x == 1
goals: [Stop at the fishing hole]
