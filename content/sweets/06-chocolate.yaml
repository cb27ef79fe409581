title: Chocolate
description: Break some on every move, or it grows.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?         ?         ?         ?         ?         ?
      ? ?         ?         ?         ?         ?         ?
      ? ?         ?         ?         ?         ?         ?
      ? ?         ?         ?         ?         ?         ?
      ? ?         ?         ?         ?         ?         ?
      ? ?         chocolate chocolate chocolate ?         ?
      ? chocolate chocolate chocolate chocolate chocolate ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      chocolate: {falls: false, spreads: true}
win: remaining.chocolate == 0
lose: moves >= 16
stars:
  - moves <= 7
  - moves <= 5
teach:
  - say: After a move that breaks no chocolate, it swallows a piece beside it.
seed: 1
