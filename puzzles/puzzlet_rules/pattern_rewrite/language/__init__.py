"""Reading things, directions and rules from the settings."""
