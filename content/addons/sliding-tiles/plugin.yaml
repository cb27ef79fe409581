name: Sliding tiles
description: The fifteen puzzle, on any grid. An example of a whole component with no view of its own.
script: slide.py
