title: Special delivery
description: Keys drop in from the spouts. Only the marked cells let them out.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      ? ? ? ? ? ? ?
      . ? ? ? ? ? .
    drops:
      key: {from: [C1, E1], every: 2, at_once: 2, total: 3}
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
    blockers:
      key: {exits: ["B6:F6"]}
win: cleared.key >= 2
lose: moves >= 28
stars:
  - moves <= 13
  - moves <= 7
teach:
  - say: A spout shows what it drops. Steer each key to a golden arrow.
seed: 6
