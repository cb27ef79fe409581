id: orchard-bakery
title: Orchard Bakery
description: A saga. Twenty levels, from the first picking to the wedding cake.
theme: themes/orchard.yaml
backdrop: sweets
defaults: {extends: _level.yaml}
chapters:
  - title: The orchard
    description: Fill the baskets before the sun sets.
    order: sequence
    backdrop: meadow
    intro:
      - {speaker: Baker, image: baker, text: "A wedding cake by Saturday, and my larder is bare. Will you help me pick?"}
    levels: [orchard/*.yaml]
  - title: The bakery
    description: Mind the chocolate.
    order: sequence
    unlock: stars >= 10
    intro:
      - {speaker: Baker, image: baker, text: "What a harvest! Now to the ovens. And keep the cat out of the jam."}
    outro:
      - {speaker: Baker, image: baker, text: "Three tiers, and not a crumb left. I saved you the top one."}
    levels: [bakery/*.yaml]
