script: toys.py
