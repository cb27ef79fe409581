"""Changing one value in YAML text, and leaving every other byte as it is."""
