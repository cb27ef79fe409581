id: orbs/18-the-dragon.yaml
title: The dragon
description: Fire hurts the dragon, and later rounds of a chain hurt more. Hearts heal you. It bites after every drag.
grid: {type: square, size: [6, 5]}
rules:
  - type: match-cascade
    input: drag
    kinds:
      R: {name: Fire}
      B: {name: Water}
      G: {name: Wood}
      L: {name: Light}
      H: {name: Heart}
vars: {dragon: 600, health: 100}
backdrop: lair
parts:
  beast: {type: picture, image: dragon}
  dragon_bar: {type: bar, value: dragon, max: 600, text: "Dragon {max(dragon, 0)}", color: red}
  health_bar: {type: bar, value: health, text: "Health {max(health, 0)}"}
connections:
  - signal: matched
    if: kind == "R"
    do: |
      dragon -= count * 10 * chain
      beast.shake()
      beast.pop(count * 10 * chain)
  - signal: matched
    if: kind == "H"
    do: |
      health = min(100, health + count * 2)
      health_bar.pop("+{count * 2}")
  - signal: matched
    if: kind == "L" and count >= 5
    do: |
      convert("G", "R")
      say("The light sets the wood on fire!")
  - signal: played
    if: dragon > 0
    do: |
      health -= random(14, 20)
      beast.flash()
      health_bar.shake()
      sound("hit")
win: dragon <= 0
goals: [Slay the dragon]
lose: health <= 0
stars:
  - moves <= 5
  - moves <= 4
seed: 1
