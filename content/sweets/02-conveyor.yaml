title: The conveyor
description: After every move the belt moves on, and may line something up for you.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ?    ? ?    ? ?    ? ?
      ?    ? ?    ? ?    ? ?
      ?    ? ?    ? ?    ? ?
      ?    ? ?    ? ?    ? ?
      ?    ? ?    ? ?    ? ?
      ?    ? ?    ? ?    ? ?
      rock ? rock ? rock ? rock
    belts: [["A7:G7"], ["G4:A4"]]
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      rock: {hits: 2}
win: remaining.rock == 0
lose: moves >= 9
stars:
  - moves <= 6
  - moves <= 5
teach:
  - say: The belt carries its pieces one cell after each move. The last comes round to the start.
seed: 1
