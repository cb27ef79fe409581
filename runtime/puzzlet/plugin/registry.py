"""Finding rule components, parts and grid types: installed plugins by entry point, and a game's addons."""

import inspect
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from typing import Any

from puzzlet.grids import Tiling
from puzzlet.plugin.part import Part
from puzzlet.plugin.rule import Rule

ENTRY_POINTS = "puzzlet.plugins"

RuleClass = type[Rule[Any, Any]]
PartClass = type[Part[Any]]


class Registry:
    """The plugins that a puzzle may use. An installed one is imported only once something asks for it."""

    def __init__(self) -> None:
        self._rules: dict[str, RuleClass] = {}
        self._parts: dict[str, PartClass] = {}
        self._tilings: dict[str, Tiling] = {}
        self._waiting = {entry.name: entry for entry in _entry_points()}
        self.failures: list[str] = []
        """Why each plugin that could not be loaded was left out."""

    def add(self, plugin: object) -> None:
        """Take a rule or part class, a tiling, or a module with any of them. The first of a name stays."""
        members: Iterable[object] = vars(plugin).values() if inspect.ismodule(plugin) else [plugin]
        for member in members:
            if isinstance(member, Tiling):
                self._tilings.setdefault(member.name.lower(), member)
            elif isinstance(member, type) and issubclass(member, Rule) and "type" in vars(member):
                self._rules.setdefault(member.type.lower(), member)
            elif isinstance(member, type) and issubclass(member, Part) and "type" in vars(member):
                self._parts.setdefault(member.type.lower(), member)

    def _load(self, names: Iterable[str]) -> None:
        for name in list(names):
            if entry := self._waiting.pop(name, None):
                try:
                    self.add(entry.load())
                except (Exception, SystemExit) as error:
                    self.failures.append(f"The plugin `{name}` failed to load: {describe_error(error)}")

    def rule(self, name: str) -> RuleClass | None:
        """The component of this type, if there is one."""
        self._load([name])
        return self._rules.get(name) or self.rules().get(name)

    def rules(self) -> dict[str, RuleClass]:
        """Every component, by type."""
        self._load(self._waiting)
        return dict(sorted(self._rules.items()))

    def part(self, name: str) -> PartClass | None:
        """The part of this type, if there is one."""
        self._load([name])
        return self._parts.get(name) or self.parts().get(name)

    def parts(self) -> dict[str, PartClass]:
        """Every kind of part, by type."""
        self._load(self._waiting)
        return dict(sorted(self._parts.items()))

    def tilings(self) -> dict[str, Tiling]:
        """The grid types that plugins add."""
        self._load(self._waiting)
        return self._tilings


def describe_error(error: BaseException) -> str:
    """One line about an exception in a plugin's code, with the line that raised it."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    known = trace and not isinstance(error, SyntaxError)
    where = f" ({trace.tb_frame.f_code.co_filename}, line {trace.tb_lineno})" if trace and known else ""
    return f"{type(error).__name__}: {error}{where}"


@cache
def _entry_points() -> tuple[metadata.EntryPoint, ...]:
    return tuple(metadata.entry_points(group=ENTRY_POINTS))
