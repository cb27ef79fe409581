"""How a build tells of its progress."""


class Listener:
    """Hears nothing. Override what you want to show."""

    def step(self, label: str, fraction: float | None = None) -> None:
        """What the build is doing, and how much of that is done, if it can tell."""

    def say(self, text: str) -> None:
        """Something that the designer should read: a warning, or a file from outside the game's folder."""
