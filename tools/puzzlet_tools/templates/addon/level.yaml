description: Jump a peg over its neighbour, until one is left.
grid: square
rules:
  - type: NAME
    pegs: |
      o o _ o
      _ _ o _
      _ _ o _
      _ _ _ _
win: pegs == 1
