"""A game's boards in a rectangle, for the play screen, the editor and pictures."""

from puzzlet.stage.boards.board import Board
from puzzlet.stage.boards.pictures import thumbnail
from puzzlet.stage.boards.playing import Listener
from puzzlet.stage.boards.scene import SceneView

__all__ = ["Board", "Listener", "SceneView", "thumbnail"]
