"""How linked pieces look, and how they are played."""

from puzzlet_rules.linked_move.view.view import LinkedView

__all__ = ["LinkedView"]
