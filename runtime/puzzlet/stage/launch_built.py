"""Starting the game that `puzzlet build` packed."""

from puzzlet import built
from puzzlet.stage import launch


def play(level: str | None = None) -> None:
    """Play it, from the level with this id if one is given."""
    manifest = built.manifest()
    assert manifest
    launch.play(built.FOLDER / manifest.path, level=level, game_id=manifest.id, playtest=manifest.playtest)
