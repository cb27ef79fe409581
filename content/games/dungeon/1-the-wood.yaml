extends: _floor.yaml
id: floor-1
title: The wood
description: Drag a piece as far as you like. Every match strikes, and hearts heal.
backdrop: forest
seed: 1
teach:
  - say: A piece that you drag pushes the others aside. This drag lines up fire and wood at once.
    move: drag B1 C1 D1
  - say: Slimes are weak to fire, which hits them twice as hard. Defeat it before it strikes!
vars:
  foe: slime
  name: Slime
  weakness: Fire
  life: 250
  full_life: 250
  strength: 13
  pace: 3
  turns: 3
connections:
  - signal: played
    if: striking and foe == "slime"
    do: |
      put("pieces", "G", 3)
      monster.pop("Splat!")
  - signal: played
    if: striking and foe == "mushroom"
    do: |
      put("pieces", "P", 3)
      monster.pop("Spores!")
  - signal: played
    if: life == 0 and slain == 1
    do: |
      foe = "goblin"
      name = "Goblin"
      weakness = "Water"
      life = 400
      full_life = life
      strength = 18
      pace = 3
      turns = pace
  - signal: played
    if: life == 0 and slain == 2
    do: |
      foe = "mushroom"
      name = "Toadstool"
      weakness = "Fire"
      life = 700
      full_life = life
      strength = 23
      pace = 2
      turns = pace
stars: [moves <= 6, moves <= 4]
aim: {win_rate: 98}
