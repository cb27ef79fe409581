title: Endless
description: Each board that you clear earns moves, and the next is harder. How many can you clear?
children:
  wires:
    title: Wires
    grid:
      type: square
      size: ["min(3 + cleared // 4, 9)", "min(3 + cleared // 6, 7)"]
    rules:
      - type: rotate-connect
        generate: {style: tree, unique: true}
        sources: [B2]
        fixed: []
    win: all_connected
  pillars:
    title: Pillars
    enabled: false
    grid:
      type: line
      size: min(3 + cleared // 4, 6)
    rules:
      - type: linked-move
        generate:
          moves: min(3 + cleared // 3, 10)
          strength: 1 if cleared < 6 else 2
    win: aligned
vars: {cleared: 0, spare: 25}
show: [spare]
labels: {spare: Moves left, cleared: Boards cleared, score: Boards cleared}
connections:
  - {signal: played, do: spare -= 1}
  # The reward grows with the board, but what is left over for mistakes shrinks.
  - signal: wires.won
    do: |
      cleared += 1
      spare += min(3 + cleared // 3, 10) + max(0, 6 - cleared // 3)
      pillars.regenerate()
      pillars.enable()
  - signal: pillars.won
    do: |
      cleared += 1
      wires.regenerate()
      spare += wires.tiles + max(0, 6 - cleared // 3)
score: cleared
lose: spare <= 0
