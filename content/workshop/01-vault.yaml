title: The strongroom
description: The lock has no power. Light the lamp first, and then work the bolts.
children:
  power:
    title: Power
    rules:
      - type: rotate-connect
        tiles: |
          . ┌ │ ┐ .
          ╶ ┐ o └ ╴
        sources: [A2]
        sinks: [E2]
    win: all_lit
  lock:
    title: Lock
    enabled: false
    grid: line
    rules:
      - type: linked-move
        look: sliders
        start: [-1, 1, 0]
        links:
          A: {C: -1}
          B: {C: -1}
    win: aligned
connections:
  - signal: power.won
    do: |
      lock.enable()
      say("The bolts come free.")
      sound("unlock")
win: power.won and lock.won
goals: [Restore the power, Open the lock]
stars:
  - moves <= 8
  - moves <= 4
teach:
  - say: Two boards, one puzzle. The lock has no power yet, so start with the wires.
    move: power.cw C1
  - say: Light the lamp, and watch the lock.
