grid: {wrap: true}
rules:
  - type: pattern-rewrite
    things:
      tile:
        kinds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    moves:
      shift:
        takes: both
        help: Shift a row or a column
        first:
          - tile... tile -> tile tile...
win: arranged
