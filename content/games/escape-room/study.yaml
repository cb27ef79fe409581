id: study
title: The study
description: Tap anything that looks worth a look.
vars: {found_safe: false, has_key: false, escaped: false}
parts:
  room: {type: picture, image: study}
  painting: {type: button, image: sea, at: [0.35, 0.14, 0.325, 0.36], free: true, visible: not found_safe}
  note: {type: button, image: note, at: [0.33, 0.55, 0.09, 0.12], free: true}
  clock: {type: button, at: [0.815, 0.06, 0.115, 0.155], free: true}
  books: {type: button, at: [0.03, 0.17, 0.21, 0.64], free: true}
  desk: {type: button, at: [0.31, 0.69, 0.14, 0.19], free: true}
  key: {type: button, image: key, at: [0.43, 0.2, 0.17, 0.23], free: true, visible: safe.won and not has_key}
  door: {type: button, at: [0.78, 0.25, 0.185, 0.54], free: true}
  pocket: {type: picture, image: key, at: [0.89, 0.85, 0.1, 0.135], visible: has_key}
children:
  safe:
    title: The safe
    at: [0.35, 0.14, 0.325, 0.36]
    visible: found_safe and not won
    grid: line
    rules: [{type: linked-move, look: dials, range: [0, 5], limit: wrap, start: [0, 0, 0]}]
    win: 100 * at.A + 10 * at.B + at.C == 324
    goals: [Find the three numbers]
connections:
  - signal: painting.pressed
    do: |
      found_safe = true
      sound("slide")
      say("The painting swings aside. A safe!")
  - {signal: note.pressed, do: 'say("“The hour on my clock. The drawers in my desk. The shelves with books.”")'}
  - {signal: clock.pressed, do: 'say("It stopped years ago, at three.")'}
  - {signal: books.pressed, do: 'say("Four shelves, and every book is about comets.")'}
  - {signal: desk.pressed, do: 'say("Two drawers. Both are full of odd socks.")'}
  - {signal: safe.won, do: 'say("Click. Something glints inside.")'}
  - signal: key.pressed
    do: |
      has_key = true
      sound("star")
      pocket.flash()
  - {signal: door.pressed, if: not has_key, do: 'say("Locked. The keyhole is brass.")'}
  - {signal: door.pressed, if: has_key, do: escaped = true}
win: has_key and escaped
goals: [Find the key, Open the door]
stars: [moves <= 14, moves <= 9]
teach:
  - {say: "Start with the note on the desk.", move: press note}
outro:
  - {speaker: Professor, image: professor, text: "The stairs go down before they go up. I designed them myself."}
solution: |
  press note, press painting
  safe.up A, safe.up A, safe.up A, safe.up B, safe.up B, safe.down C, safe.down C
  press key, press door
