extends: _floor.yaml
id: floor-2
title: The cave
description: Matches give mana. Blaze turns wood to fire, Mend heals and cures poison, and Stun buys two turns.
backdrop: cave
vars:
  foe: bat
  name: Cave bat
  weakness: Light
  life: 300
  full_life: 300
  strength: 14
  pace: 2
  turns: 2
connections:
  - signal: played
    if: striking and foe == "bat"
    do: |
      cover("pieces", "dark", 1, 4)
      monster.pop("Darkness!")
  - signal: played
    if: striking and foe == "slime"
    do: |
      put("pieces", "G", 3)
      monster.pop("Splat!")
  - signal: played
    if: striking and foe == "spider"
    do: |
      cover("pieces", "web", 1, 3)
      monster.pop("Webs!")
  - signal: played
    if: life == 0 and slain == 1
    do: |
      foe = "slime"
      name = "Old slime"
      weakness = "Fire"
      life = 400
      full_life = life
      strength = 18
      pace = 2
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "spider"
      name = "Spider"
      weakness = "Fire"
      life = 700
      full_life = life
      strength = 24
      pace = 2
      turns = pace
stars: [moves <= 12, moves <= 8]
aim: {win_rate: 85}
