name: NAME
description: Pegs that jump over each other. Make it into your own rule.
script: rule.py
