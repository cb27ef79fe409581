title: The red line
description: Use the arrows to bring the top of every pillar to the red line.
grid: line
rules:
  - type: linked-move
    start: [1, -2, 0]
win: aligned
stars:
  - moves <= 5
  - moves <= 3
teach:
  - say: This pillar is too high. Tap the arrow to lower it.
    move: down A
  - say: "It is on the red line. This one is too low: raise it."
    move: up B
  - say: Bring every pillar to the line to win.
