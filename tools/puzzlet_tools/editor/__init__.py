"""The level editor: `text` edits YAML, `files` keeps it, `model` reads it, and the rest draws."""
