"""The match-cascade component."""

from puzzlet_rules.match_cascade.rule import MatchCascade

__all__ = ["MatchCascade"]
