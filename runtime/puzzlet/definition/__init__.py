"""YAML to a checked definition, with the place of every value."""
