"""The platform on Linux, Windows and macOS: arcade, pyglet and Pillow."""
