extends: _floor.yaml
id: floor-3
title: The crypt
description: A whole row of one kind strikes twice as hard.
backdrop: dungeon
vars:
  foe: skeleton
  name: Skeleton
  weakness: Wood
  life: 1150
  full_life: 1150
  strength: 29
  pace: 2
  turns: 2
connections:
  - signal: played
    if: striking and foe == "ghost"
    do: |
      mana = max(0, mana - 5)
      monster.pop("Mana drained!")
  - signal: played
    if: striking and foe == "golem"
    do: |
      put("pieces", "rock", 3)
      monster.pop("Rockfall!")
  - signal: played
    if: life == 0 and slain == 1
    do: |
      foe = "ghost"
      name = "Ghost"
      weakness = "Light"
      life = 1300
      full_life = life
      strength = 32
      pace = 2
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "golem"
      name = "Golem"
      weakness = "Water"
      life = 2600
      full_life = life
      strength = 65
      pace = 3
      turns = pace
stars: [moves <= 17, moves <= 14]
aim: {win_rate: 80}
