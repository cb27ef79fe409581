"""The board of pieces, its cascades, and the three ways to play it."""

from puzzlet_rules.match_cascade.view.view import MatchView

__all__ = ["MatchView"]
