title: Through the portal
description: What leaves the left half goes on at the top of the right.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L]
    slide: true
    pieces: |
      ? ?   ? ? . ? ? ? ?
      ? key ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
      ? ?   ? ? . ? ? ? ?
    portals: {A5: F1, B5: G1, C5: H1, D5: I1}
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      key: {exits: true}
win: cleared.key >= 1
lose: moves >= 17
stars:
  - moves <= 10
  - moves <= 5
teach:
  - say: Rings of one colour are the two ends of a portal. Bring the key through.
seed: 1
