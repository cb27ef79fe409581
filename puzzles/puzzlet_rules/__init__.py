"""The built-in rule components, one plugin a folder."""
