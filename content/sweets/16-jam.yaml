title: Jam
description: Spread it over the whole board.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    covers:
      jam:
        spreads: true
        layers: |
          . 0 0 0 0 .
          0 0 0 0 0 0
          0 0 1 1 0 0
          0 0 1 1 0 0
          0 0 0 0 0 0
          . 0 0 0 0 .
win: bare.jam == 0
lose: moves >= 30
stars:
  - moves <= 23
  - moves <= 18
teach:
  - say: A match that touches jam spreads it to all of its cells. So does a blast.
seed: 1
