id: workshop/09-short-fuse.yaml
title: Short fuse
description: Disarm both panels before the fuse burns down. Each jam costs ten seconds, and the lights buy you thirty.
children:
  lights:
    title: Detonator
    rules:
      - type: linked-move
        look: switches
        range: [0, 1]
        limit: wrap
        links: neighbours
        start: |
          0 1 0
          0 1 1
          1 1 1
    win: aligned
  pins:
    title: Firing pins
    grid: line
    rules:
      - type: linked-move
        look: sliders
        limit: jam
        start: [-2, 2, 1, -1]
        links:
          A: {B: 1}
          C: {B: 1, D: -1}
    win: aligned
vars: {fuse: 60}
show: [fuse]
labels: {fuse: Seconds left, pins.jams: Jams}
connections:
  - {signal: tick, do: fuse -= 1}
  - {signal: tick, if: fuse <= 10, do: sound("click")}
  - {signal: pins.jammed, do: "fuse = max(0, fuse - 10)"}
  - signal: lights.won
    do: |
      fuse += 30
      say("The fuse slows down.")
win: lights.won and pins.won
goals: [Turn every light off, Centre every pin]
lose: fuse <= 0
stars:
  - pins.jams == 0
  - fuse >= 50
