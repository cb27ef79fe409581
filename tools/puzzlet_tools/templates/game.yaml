theme: dark
chapters:
  - title: First steps
    levels: [levels/*.yaml]
  # A later chapter may wait until the player has enough stars:
  # - title: Harder
  #   unlock: stars >= 6
  #   levels: [harder/*.yaml]
