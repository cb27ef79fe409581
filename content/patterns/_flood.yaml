rules:
  - type: pattern-rewrite
    things:
      colour: {kinds: [R, B, G, Y, P], look: paint}
      f: {name: Flood, look: dot, layer: top}
    moves:
      flood:
        takes: cell
        help: Flood with this colour
        then:
          - everywhere colour+f -> $picked+f
    settle:
      - repeat $colour+f $colour-f -> $colour+f $colour+f
    start:
      - everywhere _ -> random(colour)
win: count.f >= cells
goals: [Flood the whole board]
