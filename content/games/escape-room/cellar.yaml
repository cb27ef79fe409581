id: cellar
title: The cellar
description: The far door has an electric lock, and the house has no power.
vars: {found_cat: false, has_fuse: false, escaped: false}
parts:
  room: {type: picture, image: cellar}
  back_door: {type: button, at: [0.035, 0.25, 0.185, 0.54], free: true}
  barrel: {type: button, at: [0.32, 0.7, 0.13, 0.21], free: true}
  crate: {type: button, at: [0.59, 0.74, 0.135, 0.16], free: true}
  cat: {type: button, image: cat, at: [0.32, 0.55, 0.13, 0.165], free: true, visible: found_cat}
  door: {type: button, at: [0.79, 0.25, 0.185, 0.54], free: true}
children:
  power:
    title: The fuse box
    at: [0.36, 0.16, 0.31, 0.413]
    enabled: false
    rules:
      - type: rotate-connect
        tiles: |
          ┐ │ │ ╴
          ┌ ┌ ─ ┐
          ╶ ├ ┌ ─
          └ │ ┘ ╴
        sources: [A3]
        sinks: [D1, D4]
    win: all_lit
  keypad:
    title: The keypad
    at: [0.81, 0.29, 0.145, 0.193]
    enabled: false
    visible: not won
    grid: {type: square, size: [3, 3]}
    rules:
      - type: linked-move
        look: switches
        range: [0, 1]
        limit: wrap
        links: neighbours
        start: |
          1 0 1
          1 1 0
          0 1 1
    win: aligned
    goals: [Turn every light off]
connections:
  - {signal: back_door.pressed, do: 'say("That is the way you came.")'}
  - {signal: crate.pressed, do: 'say("“Spare fuses”, says the label. It holds nothing but cat hair.")'}
  - signal: barrel.pressed
    if: not found_cat
    do: |
      found_cat = true
      cat.shake()
      say("The lid lifts. Somebody has been asleep on the fuses.")
  - {signal: cat.pressed, do: 'cat.pop("Purr")'}
  - signal: cat.pressed
    if: not has_fuse
    do: |
      has_fuse = true
      power.enable()
      say("She lets you have one. Now bring power to both lamps.")
  - signal: power.won
    do: |
      keypad.enable()
      room.flash()
      say("The keypad wakes. “All dark to open”, it says.")
  - {signal: keypad.won, do: 'say("The bolts slide back.")'}
  - {signal: door.pressed, if: not keypad.won, do: 'say("Bolted fast.")'}
  - {signal: door.pressed, if: keypad.won, do: escaped = true}
win: has_fuse and power.won and escaped
goals: [Find a fuse, Restore the power, Open the door]
stars: [moves <= 30, moves <= 18]
outro:
  - {speaker: Professor, image: professor, text: "So that is where she sleeps. Quickly, now: two hundred steps to go."}
solution: |
  press barrel, press cat
  power.ccw B3, power.cw B2, power.ccw A2, power.ccw A1, power.cw B1, power.cw C1, power.cw C3
  power.cw C4
  keypad.up A1, keypad.up B1, keypad.up C1, keypad.up A2, keypad.up B2, keypad.up C2, keypad.up B3
  keypad.up C3
  press door
