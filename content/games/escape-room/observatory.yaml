id: observatory
title: The observatory
description: The comet is rising. The telescope has no lens, and points the wrong way.
vars: {chest_open: false, has_lens: false, seen: false}
parts:
  room: {type: picture, image: observatory}
  door: {type: button, at: [0.035, 0.25, 0.185, 0.54], free: true}
  comet: {type: button, at: [0.52, 0.07, 0.12, 0.15], free: true}
  telescope: {type: button, at: [0.34, 0.38, 0.28, 0.52], free: true}
  chest: {type: button, image: chest, at: [0.7, 0.73, 0.19, 0.23], free: true, visible: not chest_open}
  lens: {type: button, image: magnifier, at: [0.72, 0.74, 0.15, 0.2], free: true, visible: tray.won and not has_lens}
  pocket: {type: picture, image: magnifier, at: [0.89, 0.85, 0.1, 0.135], visible: has_lens}
children:
  gears:
    title: The telescope's gears
    at: [0.7125, 0.263, 0.25, 0.333]
    grid: line
    rules:
      - type: linked-move
        look: sliders
        range: [-2, 2]
        limit: block
        start: [2, -1, 1, -2]
        links:
          A: {C: 1}
          B: {A: -1}
          D: {B: 1, C: -1}
    win: aligned
  tray:
    title: The chest
    at: [0.68, 0.7, 0.23, 0.27]
    visible: chest_open and not won
    rules:
      - type: match-cascade
        input: swap
        kinds: [R, B, G, L]
        refill: none
        pieces: |
          G B L B
          G G R R
          L R B L
    win: remaining.pieces == 0
connections:
  - {signal: door.pressed, do: 'say("Two hundred steps down? Not tonight.")'}
  - {signal: comet.pressed, do: 'say("A smudge of light, to the naked eye.")'}
  - signal: chest.pressed
    do: |
      chest_open = true
      say("Something lies under the gems. Clear every one.")
  # A slip costs only this lock, and not the whole room.
  - signal: tray.lost
    do: |
      tray.reset()
      say("The gems roll back into place.")
  - signal: lens.pressed
    do: |
      has_lens = true
      sound("star")
      pocket.flash()
  - {signal: gears.won, do: 'say("The telescope groans, and swings to the window.")'}
  - {signal: telescope.pressed, if: not has_lens, do: 'say("All a blur. It needs a lens.")'}
  - {signal: telescope.pressed, if: has_lens and not gears.won, do: 'say("A fine view of the ceiling. Set the gears.")'}
  - {signal: telescope.pressed, if: has_lens and gears.won, do: seen = true}
win: has_lens and gears.won and seen
goals: [Find the lens, Aim the telescope, See the comet]
stars: [moves <= 24, moves <= 12]
