"""The board in the middle of the window: painting, overlays and playtests."""
