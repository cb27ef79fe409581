"""`extends`, `variants` and `defaults`: laying one definition over another."""

from pathlib import Path
from typing import Any

from puzzlet import limits
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import PuzzleError, quoted
from puzzlet.source import Entries, Items, Text, key_in, place_of


def merge_values(base: Any, over: Any) -> Any:
    """Mappings merge, and all else is replaced. A None is kept, so that it can still remove from below."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    merged = Entries(base).placed_like(over if place_of(over) else base)
    for key, value in over.items():
        merged[key] = merge_values(base.get(key), value)
    return merged


def merge(base: dict[str, Any], over: dict[str, Any]) -> Entries:
    """One puzzle's keys over another's."""
    merged: Entries = merge_values(base, over)
    for key, join in ("grid", _grids), ("rules", _rules), ("connections", _appended), ("children", _children):
        if base.get(key) is not None and over.get(key) is not None:
            merged[key] = join(base[key], over[key])
    changed = any(key in over and _long(merged[key]) != _long(base.get(key)) for key in ("grid", "rules"))
    if changed and "solution" not in over:
        merged.pop("solution", None)
    return merged


def _long(grid: Any) -> Any:
    return Entries(type=grid).placed_like(grid) if isinstance(grid, str) else grid


def _grids(base: Any, over: Any) -> Any:
    return merge_values(_long(base), _long(over))


def rule_type(rule: Any) -> str | None:
    """The `type` of a rule or a part as written, in small letters."""
    kind = rule.get("type") if isinstance(rule, dict) else None
    return kind.lower() if isinstance(kind, str) else None


def _rules(base: Any, over: Any) -> Any:
    if not (isinstance(base, list) and isinstance(over, list)):
        return over
    merged = Items(base).placed_like(over)
    inherited = {rule_type(rule): index for index, rule in enumerate(base) if rule_type(rule)}
    for rule in over:
        if (index := inherited.pop(rule_type(rule), None)) is None:
            merged.append(rule)
        else:
            merged[index] = merge_values(base[index], rule)
    return merged


def _appended(base: Any, over: Any) -> Any:
    return (
        Items([*base, *over]).placed_like(over) if isinstance(base, list) and isinstance(over, list) else over
    )


def _children(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    merged = Entries(base).placed_like(over)
    for name, child in over.items():
        both = isinstance(child, dict) and isinstance(base.get(name), dict)
        merged[name] = merge(base[name], child) if both else child
    return merged


def without_nulls(value: Any) -> Any:
    """A copy without the keys that `null` has removed."""
    if isinstance(value, dict):
        kept = Entries({key: without_nulls(each) for key, each in value.items() if each is not None})
        return kept.placed_like(value)
    return Items(map(without_nulls, value)).placed_like(value) if isinstance(value, list) else value


class Expander:
    """Replaces every `extends` in a definition, at any depth, by the keys of the file that it names."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.expanded = 0

    def expand(self, data: Entries, chain: tuple[Path, ...] = (), depth: int = 0) -> Entries:
        """The data with all that it extends merged in. `chain` has the files that led here."""
        self.expanded += 1
        if depth > limits.NESTING or self.expanded > limits.SCENE_NODES * 10:
            message = f"This scene is too large: at most {limits.SCENE_NODES:,} nodes, {limits.NESTING} deep."
            raise PuzzleError.at(data.place, message)

        def inner(value: Any) -> Any:
            return self.expand(value, chain, depth + 1) if isinstance(value, Entries) else value

        def each(group: Any, visit: Any) -> Any:
            if isinstance(group, Entries):
                return Entries({name: visit(value) for name, value in group.items()}).placed_like(group)
            return Items(map(visit, group)).placed_like(group) if isinstance(group, Items) else group

        own = Entries(data).placed_like(data)
        for key, visit in ("children", inner), ("variants", inner), ("choices", lambda one: each(one, inner)):
            if key in own:
                own[key] = each(own[key], visit)
        if (name := own.pop("extends", None)) is None:
            return own
        if not isinstance(name, Text):
            raise PuzzleError.at(place_of(key_in(data, "extends")), "`extends` takes the path of one file.")
        base = self.files.read(name.as_path(), name)
        path = name.as_path().resolve()
        if path in chain or (data.source and path == data.source.path.resolve()):
            route = " → ".join(each.name for each in (*chain, path))
            raise PuzzleError.at(name.place, f"{quoted(name)} extends itself, in a cycle: {route}.")
        inherited = self.expand(base, (*chain, path), depth + 1)
        # An id names one level. If it were inherited, levels would share their saved progress.
        inherited.pop("id", None)
        return merge(inherited, own)
