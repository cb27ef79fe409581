"""The slice-stack component."""

from puzzlet_rules.slice_stack.rule import SliceStack

__all__ = ["SliceStack"]
