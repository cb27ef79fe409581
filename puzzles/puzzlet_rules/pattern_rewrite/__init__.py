"""pattern-rewrite: things and moves that are written as patterns of cells, and what they become."""

from puzzlet_rules.pattern_rewrite.rule import PatternRewrite

__all__ = ["PatternRewrite"]
