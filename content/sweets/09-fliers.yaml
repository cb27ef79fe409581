title: Fliers
description: The crates are out of reach. Send something over.
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    pieces: |
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      ? ?     ? ?     ? ?     ?
      . .     . .     . .     .
      . crate . crate . crate .
    specials:
      flier: {from: square, clears: homing}
    blockers:
      crate: {falls: false}
win: remaining.crate == 0
lose: moves >= 12
stars:
  - moves <= 6
  - moves <= 3
teach:
  - say: Four in a square make a flier. Match it, and it flies at what you need most.
seed: 1
