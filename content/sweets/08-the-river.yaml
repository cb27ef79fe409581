title: The river
description: One spring feeds the whole board, and the current winds through it.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    gravity: |
      > > > > > v
      v < < < < <
      > > > > > v
      v < < < < <
      > > > > > >
    spawn: [A1]
    pieces: |
      ? ? key ? ? ?
      ? ? ?   ? ? ?
      ? ? ?   ? ? ?
      ? ? ?   ? ? ?
      ? ? ?   ? ? ?
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      key: {exits: true}
win: cleared.key >= 1 and cleared.B >= 15
lose: moves >= 21
stars:
  - moves <= 13
  - moves <= 9
teach:
  - say: New pieces come in only at the spout, and follow the arrows.
seed: 1
