"""The window: arcade and pymunk."""
