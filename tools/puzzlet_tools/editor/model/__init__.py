"""What the text means, and all that can be done to it. Nothing here needs a window."""
