extends: _floor.yaml
id: floor-3
title: The crypt
description: A whole row of one kind strikes twice as hard.
backdrop: dungeon
vars:
  foe: skeleton
  name: Skeleton
  weakness: Wood
  life: 450
  full_life: 450
  strength: 18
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
      life = 500
      full_life = life
      strength = 20
      pace = 2
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "golem"
      name = "Golem"
      weakness = "Water"
      life = 1000
      full_life = life
      strength = 40
      pace = 3
      turns = pace
stars: [moves <= 14, moves <= 10]
aim: {win_rate: 75}
