"""A game's boards in a rectangle, for the play screen, the editor and pictures."""

from puzzlet.stage.boards.game_clock import Listener
from puzzlet.stage.boards.scene_input import SceneView
from puzzlet.stage.boards.snapshot import thumbnail
from puzzlet.stage.boards.view_host import ViewHost

__all__ = ["Listener", "SceneView", "ViewHost", "thumbnail"]
