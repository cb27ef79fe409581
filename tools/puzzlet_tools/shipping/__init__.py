"""Making a game playable without Python: `build` writes it, and `serve` shows a web build on this machine."""

from puzzlet_tools.shipping.builder import Built, Target, build
from puzzlet_tools.shipping.listener import Listener
from puzzlet_tools.shipping.server import Server, serve

__all__ = ["Built", "Listener", "Server", "Target", "build", "serve"]
