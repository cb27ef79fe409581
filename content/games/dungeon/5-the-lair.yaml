extends: _floor.yaml
id: floor-5
title: The lair
description: The dragon burns hearts to ash. Save mana for Mend.
backdrop: lair
intro:
  - {speaker: Dragon, image: dragon, text: "It is my ember now. I was cold too, you know."}
vars:
  foe: goblin
  name: Goblin guard
  weakness: Wood
  life: 1450
  full_life: 1450
  strength: 31
  pace: 2
  turns: 2
connections:
  - signal: played
    if: striking and foe == "golem"
    do: |
      put("pieces", "rock", 3)
      monster.pop("Rockfall!")
  - signal: played
    if: striking and foe == "dragon"
    do: |
      put("H", "R")
      monster.pop("Hearts burn!")
  - signal: played
    if: life == 0 and slain == 1
    do: |
      foe = "golem"
      name = "Lava golem"
      weakness = "Water"
      life = 1950
      full_life = life
      strength = 56
      pace = 3
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "dragon"
      name = "The dragon"
      weakness = "Water"
      life = 4600
      full_life = life
      strength = 53
      pace = 2
      turns = pace
stars: [moves <= 21, moves <= 18]
aim: {win_rate: 45}
