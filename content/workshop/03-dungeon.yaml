id: workshop/06-dungeon.yaml
title: The dungeon
description: Every match strikes, and chains strike harder. Hearts heal you. The monster hits back every second turn.
grid: {type: square, size: [6, 5]}
seed: 7
rules:
  - type: match-cascade
    input: drag
    kinds: [R, B, G, L, H]
vars: {health: 100, monster: 80, strength: 15, turns: 2, slain: 0}
backdrop: cave
parts:
  foe:
    type: picture
    image: "{'bat' if slain == 0 else 'goblin' if slain == 1 else 'dragon' if slain == 2 else ''}"
  counter: {type: label, text: "Strikes in {turns}", visible: monster > 0}
  monster_bar: {type: bar, value: monster, max: 80 + slain * 90, color: red}
  health_bar: {type: bar, value: health, text: "Health {health}"}
connections:
  - {signal: started, do: say("A cave bat bars the way.")}
  - signal: matched
    if: kind != "H"
    do: |
      monster = max(0, monster - count * 4 * chain)
      foe.shake()
      foe.pop(count * 4 * chain)
  - signal: matched
    if: kind == "H"
    do: |
      health = min(100, health + count * 4)
      health_bar.pop("+{count * 4}")
      sound("heal")
  - {signal: played, do: turns -= 1}
  # The monster's turn.
  - signal: played
    if: monster > 0 and turns == 0
    do: |
      health = max(0, health - strength)
      turns = 2
      sound("hit")
      foe.flash()
      health_bar.pop(-strength)
  - {signal: played, if: monster == 0 and slain == 0, do: say("The bat falls. A goblin wakes.")}
  - {signal: played, if: monster == 0 and slain == 1, do: say("The goblin falls. Here comes the dragon.")}
  # The next room.
  - signal: played
    if: monster == 0
    do: |
      slain += 1
      monster = 0 if slain == 3 else 80 + slain * 90
      strength += 10
      turns = 2
win: slain >= 3
goals: [Slay three monsters]
lose: health <= 0
stars:
  - moves <= 12
  - moves <= 7
