id: puzzlet
title: Puzzlet
description: Five kinds of puzzle, and what happens when they meet.
chapters:
  - title: Wires
    description: Turn the tiles until the power flows.
    backdrop: night
    levels: [wires/*.yaml]
  - title: Pillars
    description: Nothing moves alone.
    backdrop: cave
    levels: [pillars/*.yaml]
  - title: Stack
    description: Drop it at just the right moment.
    backdrop: sweets
    levels: [stack/*.yaml]
  - title: Orbs
    description: Line them up, and watch them fall.
    backdrop: meadow
    levels: [orbs/*.yaml]
  - title: Sweet shop
    description: "Slides, portals, chocolate and more: one new trick in every level."
    backdrop: sweets
    levels: [sweets/*.yaml]
  - title: Patterns
    description: Eight old favourites, each made of a few lines of rules.
    backdrop: dungeon
    levels: [patterns/*.yaml]
  - title: Workshop
    description: Puzzles made of puzzles.
    unlock: stars >= 12
    backdrop: forest
    levels: [workshop/*.yaml]
  - title: Free play
    description: New boards for ever, at the size that you choose.
    backdrop: sea
    levels: [free-play/*.yaml]
