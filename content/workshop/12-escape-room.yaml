title: Escape room
description: Four locks, and each opens the next. Restore the power, crack the safe, clear the gems, and build a way up to the window.
backdrop: night
parts:
  room: {type: picture, image: observatory}
children:
  power:
    title: Power
    at: [0.7125, 0.263, 0.25, 0.333]
    rules:
      - type: rotate-connect
        tiles: |
          . ┘ │ └ .
          ╶ ┬ o ├ ╴
          . ┐ │ ┌ ╴
        sources: [A2]
        sinks: [E2, E3]
    win: all_lit
  safe:
    title: Safe
    at: [0.02, 0.04, 0.27, 0.19]
    visible: power.won
    enabled: false
    grid: line
    rules:
      - type: linked-move
        look: dials
        range: [1, 6]
        limit: wrap
        start: [1, 5, 4]
        target: [3, 1, 4]
        links:
          A: {B: -1}
          B: {C: 1}
    win: aligned
  gems:
    title: Gems
    at: [0.68, 0.7, 0.23, 0.27]
    visible: safe.won and not won
    enabled: false
    rules:
      - type: match-cascade
        input: swap
        kinds: [R, B, G, L]
        refill: none
        pieces: |
          R B G B
          R R L L
          G L B G
    win: remaining.pieces == 0
  tower:
    title: Way out
    at: [0.3475, 0.2, 0.305, 0.347]
    visible: gems.won
    enabled: false
    grid: {type: plane, size: [2.5, 2.5]}
    rules:
      - type: slice-stack
        speed: 2.8
        travel: 3.4
        tolerance: 0.18
        thickness: 0.35
    win: height >= 8
connections:
  - signal: power.won
    do: |
      safe.enable()
      say("The lights come on. There is a safe over the door.")
  - signal: safe.won
    do: |
      gems.enable()
      say("The safe holds a tray of gems.")
  - signal: gems.won
    do: |
      tower.enable()
      say("High above you, a window swings open.")
  # A slip costs only that lock, not the whole room.
  - signal: gems.lost
    do: |
      gems.reset()
      say("The gems roll back into place.")
  - signal: tower.lost
    do: |
      tower.reset()
      say("The tower falls. Build it again.")
win: power.won and safe.won and gems.won and tower.won
goals: [Restore the power, Crack the safe, Clear the gems, Climb to the window]
stars:
  - moves <= 36
  - moves <= 24
