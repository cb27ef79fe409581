"""The tower in three dimensions."""

from puzzlet_rules.slice_stack.view.view import StackView

__all__ = ["StackView"]
