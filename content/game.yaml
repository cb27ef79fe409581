id: puzzlet
title: Puzzlet
description: Four kinds of puzzle, and what happens when they meet.
chapters:
  - title: Wires
    description: Turn the tiles until the power flows.
    levels: [wires/*.yaml]
  - title: Pillars
    description: Nothing moves alone.
    levels: [pillars/*.yaml]
  - title: Stack
    description: Drop it at just the right moment.
    levels: [stack/*.yaml]
  - title: Orbs
    description: Line them up, and watch them fall.
    levels: [orbs/*.yaml]
  - title: Workshop
    description: Puzzles made of puzzles.
    unlock: stars >= 12
    levels: [workshop/*.yaml]
  - title: Free play
    description: New boards for ever, at the size that you choose.
    levels: [free-play/*.yaml]
