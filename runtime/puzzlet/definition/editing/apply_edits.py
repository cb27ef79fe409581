"""Making brushes' and panels' edits in a level's own text. An inherited value gets an override."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from puzzlet.definition.editing.level_text import LevelText, Spot, rules_in
from puzzlet.definition.editing.maps import tokens_of, with_tokens
from puzzlet.definition.editing.spans import DataPath, EditError, outline_of
from puzzlet.definition.editing.splice import assign
from puzzlet.definition.editing.values import REMOVE, changed, get, plain
from puzzlet.definition.keys import GridKeys, PuzzleKeys
from puzzlet.faults import Message
from puzzlet.grids import Grid
from puzzlet.plugin.brushes import Delete, Edit, Insert, Layer, Paint, Scope, Set

_LAST_KEYS = ("win", "lose", "score", "stars", "goals", "show", "labels", "solution")
_KEY_ORDER = [*(key for key in PuzzleKeys.model_fields if key not in _LAST_KEYS), *_LAST_KEYS]


def apply_edits(
    source: LevelText,
    edits: Iterable[Edit],
    spot: Spot | None = None,
    variant: int = 0,
    grid: Grid | None = None,
    layers: Sequence[Layer] = (),
) -> str:
    """The level's text after these edits to one rule or node. `Paint` needs the rule's grid and layers.

    Raises `EditError` for an edit that cannot be made safely.
    """
    return _Rewriter(source, spot or Spot(), variant).apply(edits, grid, layers)


class _Rewriter:
    def __init__(self, source: LevelText, spot: Spot, variant: int = 0) -> None:
        if source.own is None:
            raise EditError("The YAML cannot be read. Mend the text first.")
        self.source, self.spot, self.variant = source, spot, variant
        self.text = source.text
        self.data, self.overrides = source.merged_node(spot, variant)
        self.home: DataPath = (*source.root, *spot.path)

    def apply(self, edits: Iterable[Edit], grid: Grid | None = None, layers: Sequence[Layer] = ()) -> str:
        for edit in edits:
            if isinstance(edit, Paint):
                assert grid
                edit = self._painted(edit, grid, next(each for each in layers if each.path == edit.path))
            start = self._start(edit.scope)
            old = get(self.data, start, {})
            new = _edited(old, edit)
            self._write(start, old, new)
            self.data = changed(self.data, start, new)
        return self.text

    def _start(self, scope: Scope) -> DataPath:
        if scope != "rule":
            return ("grid",) if scope == "grid" else ()
        if self.spot.rule not in (rules := rules_in(self.data)):
            raise EditError("Choose a rule in the Scene panel first.")
        return "rules", rules[self.spot.rule]

    def _painted(self, paint: Paint, grid: Grid, layer: Layer) -> Set:
        value = get(self.data, (*self._start("rule"), *paint.path))
        before = tokens_of(value, layer, grid)
        tokens = list(before)
        for cell, token in paint.tokens.items():
            tokens[cell] = token
        if tokens == before:
            return Set(paint.path, REMOVE if value is None else value)
        return Set(paint.path, with_tokens(value, layer, tokens, grid.columns))

    def _write(self, path: DataPath, old: Any, new: Any) -> None:
        """Mappings merge, so only the keys that differ are written. All else is written whole."""
        if old is new or (not isinstance(old, Mapping) and plain(old) == plain(new)):
            return
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            for key in [*new, *(key for key in old if key not in new)]:
                self._write((*path, key), old.get(key, REMOVE), new.get(key, REMOVE))
            return
        self._assign(path, new)
        if new is REMOVE and self._inherits:
            left = self.source.with_text(self.text).merged_node(self.spot, self.variant).data
            if get(left, path) is not None:
                self._assign(path, None)

    @cached_property
    def _inherits(self) -> bool:
        return "extends" in self.text or any(self.source.level.defaults) or bool(self.overrides)

    def _assign(self, path: DataPath, value: Any) -> None:
        home = self._holder(path)
        own = get(outline_of(self.text).data(), home, {})
        at = self._within(own, path)
        if value is REMOVE and (at is None or get(own, at, REMOVE) is REMOVE):
            return
        if at is None:
            rule = {"type": self.spot.rule, **changed({}, path[2:], value)}
            at, value = ("rules",), [*(get(own, ["rules"]) or []), rule]
        elif at[0] == "grid" and at[1:] and isinstance(short := get(own, ["grid"]), str):
            is_type = at[1:] == ("type",) and isinstance(value, str)
            at, value = ("grid",), value if is_type else changed({"type": short}, at[1:], value)
        elif at[1:] and at[0] not in own:
            at, value = at[:1], changed({}, at[1:], value)
        order = _KEY_ORDER if len(at) == 1 else list(GridKeys.model_fields) if at[:-1] == ("grid",) else []
        later = order[order.index(str(at[-1])) + 1 :] if at[-1] in order else []
        self.text = assign(self.text, (*home, *at), value, before=later)

    def _within(self, node: Any, path: DataPath) -> DataPath | None:
        """Rules merge by type, so each file has its own index for one. None if this node lacks the rule."""
        if path[0] != "rules" or len(path) < 3:
            return path
        index = rules_in(node).get(str(self.spot.rule))
        return None if index is None else ("rules", index, *path[2:])

    def _holder(self, path: DataPath) -> DataPath:
        """The node, or the variant or answer on top of it that would hide a change to the node."""
        for place, override in reversed(self.overrides):
            at = self._within(override, path)
            if (*self.spot.path, *place) == self.source.override or (
                at and get(override, at, REMOVE) is not REMOVE
            ):
                if get(outline_of(self.text).data(), (*self.home, *place)) is None:
                    raise EditError(
                        Message(
                            "This value is set by inherited `{key}`. Edit the file that has them.",
                            key=place[0],
                        )
                    )
                return (*self.home, *place)
        return self.home


def _edited(data: Any, edit: Set | Insert | Delete) -> Any:
    if isinstance(edit, Set):
        removes = edit.value is None or edit.value is REMOVE
        return _edited(data, Delete(edit.path)) if removes else changed(data, edit.path, edit.value)
    if isinstance(edit, Insert):
        items = list(get(data, edit.path[:-1]) or [])
        items.insert(int(edit.path[-1]), edit.value)
        return changed(data, edit.path[:-1], items)
    if get(data, edit.path) is None:
        return data
    data = changed(data, edit.path, REMOVE)
    if edit.prune and edit.path[1:] and get(data, edit.path[:-1]) in ({}, []):
        return _edited(data, edit._replace(path=edit.path[:-1]))
    return data
