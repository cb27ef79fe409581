"""linked-move: moving one piece moves others."""

from puzzlet_rules.linked_move.rule import LinkedMove

__all__ = ["LinkedMove"]
