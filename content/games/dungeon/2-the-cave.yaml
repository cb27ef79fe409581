extends: _floor.yaml
id: floor-2
title: The cave
description: Matches give mana. Blaze turns wood to fire, Mend heals and cures poison, and Stun buys two turns.
backdrop: cave
vars:
  foe: bat
  name: Cave bat
  weakness: Light
  life: 750
  full_life: 750
  strength: 22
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
      life = 1000
      full_life = life
      strength = 29
      pace = 2
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "spider"
      name = "Spider"
      weakness = "Fire"
      life = 1800
      full_life = life
      strength = 38
      pace = 2
      turns = pace
stars: [moves <= 13, moves <= 10]
aim: {win_rate: 85}
