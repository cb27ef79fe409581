"""Turn tiles until power flows from the sources to the sinks."""

from puzzlet_rules.rotate_connect.rule import RotateConnect

__all__ = ["RotateConnect"]
