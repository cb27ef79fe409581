"""How linked pieces look, and how they are played."""

from puzzlet_rules.linked_move.view.controls import LinkedView

__all__ = ["LinkedView"]
