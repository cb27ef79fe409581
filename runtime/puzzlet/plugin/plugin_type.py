"""What rule components and parts share: a name, settings, and extras that are imported when used."""

import builtins
import importlib
import sys
from typing import Any, ClassVar, TypeVar, get_args

from puzzlet.plugin.settings import Exports


class PluginType:
    """Something that a designer asks for with `type`. Its first type argument is its settings."""

    type: ClassVar[str]
    """The name that designers write."""
    settings_class: ClassVar[builtins.type[Exports]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            for argument in get_args(base)[:1]:
                if not isinstance(argument, TypeVar):
                    cls.settings_class = argument

    @classmethod
    def extra(cls, reference: str) -> Any:
        """Import one of the extras, such as the view."""
        module, _, name = reference.rpartition(":")
        home = sys.modules[cls.__module__]
        return getattr(importlib.import_module(module, home.__package__) if module else home, name)
