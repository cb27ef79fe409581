extends: _floor.yaml
id: floor-4
title: The drowned hall
description: A piece in the dark is still itself. Remember what it was.
backdrop: sea
vars:
  foe: mushroom
  name: Sea cap
  weakness: Wood
  life: 550
  full_life: 550
  strength: 20
  pace: 2
  turns: 2
connections:
  - signal: played
    if: striking and foe == "mushroom"
    do: |
      put("pieces", "P", 3)
      monster.pop("Spores!")
  - signal: played
    if: striking and foe == "spider"
    do: |
      cover("pieces", "web", 1, 3)
      monster.pop("Webs!")
  - signal: played
    if: striking and foe == "watcher"
    do: |
      cover("pieces", "dark", 1, 10)
      monster.pop("Darkness!")
  - signal: played
    if: life == 0 and slain == 1
    do: |
      foe = "spider"
      name = "Water spider"
      weakness = "Wood"
      life = 650
      full_life = life
      strength = 24
      pace = 2
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "watcher"
      name = "The Watcher"
      weakness = "Light"
      life = 1200
      full_life = life
      strength = 30
      pace = 2
      turns = pace
stars: [moves <= 11, moves <= 8]
aim: {win_rate: 60}
