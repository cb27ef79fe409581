"""How a wire board looks, and how it is played by mouse and keys."""

from puzzlet_rules.rotate_connect.view.view import WiresView

__all__ = ["WiresView"]
