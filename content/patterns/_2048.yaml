grid: {size: [4, 4]}
rules:
  - type: pattern-rewrite
    things:
      tile:
        kinds: [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072]
      2: {weight: 9}
    moves:
      slide:
        takes: direction
        help: Slide all the tiles
        then:
          - repeat     tile _      -> _ tile
          - everywhere $tile $tile -> _ next($tile) send merged
          - repeat     tile _      -> _ tile
    after:
      - somewhere _ -> random(2|4)
    start:
      - somewhere _ -> random(2|4)
      - somewhere _ -> random(2|4)
vars: {points: 0}
connections:
  - {signal: merged, do: points += value}
score: points
win: highest >= 2048
