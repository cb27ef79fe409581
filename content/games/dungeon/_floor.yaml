# What every floor shares. A floor names its first monster in `vars`, and brings on the others in `connections`.
grid: {type: square, size: [6, 5]}
rules:
  - type: match-cascade
    input: drag
    drag_seconds: 8
    kinds:
      R: {name: Fire}
      B: {name: Water}
      G: {name: Wood}
      L: {name: Light}
      H: {name: Heart}
      P: {name: Poison, weight: 0}
    covers:
      web: {holds: true}
      dark: {rides: true, hides: true}
    blockers:
      rock: {hits: 1}
vars:
  # The monster. It strikes every `pace` turns, and takes double damage from its weakness.
  foe: slime
  name: Slime
  weakness: Fire
  life: 100
  full_life: 100
  strength: 10
  pace: 3
  turns: 3
  striking: false
  # The player.
  health: 100
  mana: 0
  slain: 0
  # What this turn's matches have come to so far.
  element: ""
  matches: 0
  damage: 0
  healing: 0
parts:
  monster: {type: picture, image: "{foe}"}
  counter: {type: label, text: "Strikes in {turns}", visible: life > 0}
  weak_to: {type: label, text: "Weak to {weakness}", visible: life > 0}
  life_bar: {type: bar, value: life, max: full_life, text: "{name} {life}", color: red}
  health_bar: {type: bar, value: health, text: "Health {health}", color: green}
  mana_bar: {type: bar, value: mana, max: 20, text: "Mana {mana}", color: blue}
  blaze: {type: button, text: Blaze, image: flame, count: 8, enabled: mana >= 8, free: true}
  mend: {type: button, text: Mend, image: potion, count: 10, enabled: mana >= 10, free: true}
  stun: {type: button, text: Stun, image: bolt, count: 14, enabled: mana >= 14, free: true}
layout:
  tall: |
    counter    counter    monster    monster  weak_to  weak_to
    counter    counter    monster    monster  weak_to  weak_to
    life_bar   life_bar   life_bar   life_bar life_bar life_bar
    health_bar health_bar health_bar mana_bar mana_bar mana_bar
    blaze      blaze      mend       mend     stun     stun
    board      board      board      board    board    board
    board      board      board      board    board    board
    board      board      board      board    board    board
    board      board      board      board    board    board
    board      board      board      board    board    board
  wide: |
    counter  counter  counter  health_bar health_bar mana_bar mana_bar
    monster  monster  monster  board      board      board    board
    weak_to  weak_to  weak_to  board      board      board    board
    life_bar life_bar life_bar board      board      board    board
    blaze    mend     stun     board      board      board    board
connections:
  - signal: matched
    do: |
      matches += 1
      mana = min(20, mana + 1)
      element = "Fire" if kind == "R" else "Water" if kind == "B" else "Wood" if kind == "G" else "Light"
  - {signal: matched, if: kind == "H", do: healing += 3 * count}
  - {signal: matched, if: kind == "P", do: healing -= 5 * count}
  - signal: matched
    if: kind != "H" and kind != "P"
    do: damage += 10 * count * (2 if element == weakness else 1) * (2 if shape == "row" else 1)
  # The player's blow. Each match after the first adds a quarter.
  - signal: settled
    if: damage > 0
    do: |
      damage = damage * (3 + matches) // 4
      life = max(0, life - damage)
      monster.shake()
      monster.pop(damage)
      sound("hit")
  - signal: settled
    if: healing != 0
    do: |
      health = max(0, min(100, health + healing))
      health_bar.pop("{'+' if healing > 0 else ''}{healing}")
      sound("heal")
  - {signal: settled, do: [turns -= 1, matches = 0, damage = 0, healing = 0]}
  # The player's skills.
  - signal: blaze.pressed
    do: |
      mana -= 8
      put("G", "R")
      blaze.pop("Wood to fire!")
  - signal: mend.pressed
    do: |
      mana -= 10
      health = min(100, health + 40)
      put("P", "H")
      health_bar.flash()
      sound("heal")
  - signal: stun.pressed
    do: |
      mana -= 14
      turns += 2
      monster.flash()
      monster.pop("Stunned!")
  # The monster's answer.
  - {signal: played, do: striking = life > 0 and turns == 0}
  - signal: played
    if: striking
    do: |
      health = max(0, health - strength)
      turns = pace
      monster.flash()
      health_bar.shake()
      health_bar.pop(-strength)
      sound("blast")
  - signal: played
    if: life == 0
    do: |
      slain += 1
      foe = ""
      monster.pop("Defeated!")
win: slain >= 3
goals: [Defeat three monsters]
lose: health <= 0
undo: false
hints: 3
