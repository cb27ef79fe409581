"""Checking a merged definition, node by node."""

import contextlib
import itertools
import re
from collections.abc import Iterable
from typing import Any

from puzzlet import limits
from puzzlet.definition.boards import AnyRule, BoardSpec, read_rules
from puzzlet.definition.inheritance import merge, without_nulls
from puzzlet.definition.keys import PuzzleKeys
from puzzlet.definition.report import Report
from puzzlet.definition.scope import Names, VisibleScope
from puzzlet.definition.screen import GAPS, OWN_BOARD, Layouts, read_layouts, read_part
from puzzlet.definition.scripts import ScriptReader, identifier, read_vars
from puzzlet.definition.spec import Connection, NodeSpec
from puzzlet.definition.validation import validate, value_at
from puzzlet.faults import Fault, PuzzleError, quoted
from puzzlet.plugin import Formula
from puzzlet.plugin.registry import Registry
from puzzlet.script import Expression, Type
from puzzlet.source import Entries, Text, key_in, place_of

TOO_MANY_CELLS = f"This scene is too large: at most {limits.SCENE_CELLS:,} cells on all its boards."
_MOVE = re.compile(r"[^,，\s](?:[^,，\n\r]*[^,，\s])?")


def split_moves(text: str) -> list[str]:
    """The moves of a list, which commas or line ends separate."""
    return _MOVE.findall(text)


def variants_of(data: dict[str, Any]) -> list[dict[str, Any]]:
    """A node's definition once for each of its variants, and theirs."""
    variants = data.get("variants")
    if not (isinstance(variants, list) and variants and all(isinstance(each, dict) for each in variants)):
        return [data]
    base = Entries({key: value for key, value in data.items() if key != "variants"}).placed_like(data)
    return [found for each in variants for found in variants_of(merge(base, each))]


class NodeReader:
    def __init__(self, registry: Registry, report: Report) -> None:
        self.registry, self.report = registry, report
        self.nodes = self.cells = self.part_count = 0

    def variants(
        self, data: dict[str, Any], prefix: str, parent: Names | None
    ) -> list[tuple[NodeSpec, Names]]:
        """Each variant of a node, checked, with its names."""
        return [self.node(each, Names(prefix, parent)) for each in variants_of(data)]

    def node(self, merged: dict[str, Any], names: Names) -> tuple[NodeSpec, Names]:
        """Check one variant of a node and all below it, and fill in `names`."""
        self.nodes += 1
        if self.nodes > limits.SCENE_NODES:
            message = f"This scene is too large: at most {limits.SCENE_NODES:,} nodes, counting each variant."
            raise PuzzleError.at(place_of(merged), message)
        data = _without_own_nulls(merged)
        keys = validate(PuzzleKeys, data, self.report) or PuzzleKeys()
        dropped = data.keys() - keys.model_fields_set
        unknown = dropped - PuzzleKeys.model_fields.keys()
        names.incomplete = bool(
            (unknown and not keys.rules) or dropped & {"rules", "vars", "children", "parts"}
        )
        names.vars, names.has_score = read_vars(keys.vars, self.report), "score" in data
        children = self.children(keys, names)
        board_spec = self.board(keys, data, names, "grid" in dropped)
        self.cells += len(names.board.grid.present) if names.board else 0
        if self.cells > limits.SCENE_CELLS:
            raise PuzzleError.at(place_of(merged), TOO_MANY_CELLS)
        self.parts(keys, names)
        if not unknown:
            self.check_required(data, names)
        self.check_clashes(keys, names)

        scripts = ScriptReader(names, self.report)
        formulas = scripts.check_formulas([keys.grid, [rule.settings for rule in names.rules]])
        scripts.check_formulas([[part.settings for part in names.parts.values()], keys.intro, keys.outro])
        for name, variants in children.items():
            for child, child_names in zip(variants, names.children[name], strict=True):
                scripts.check_formulas(child.keys.visible, VisibleScope(child_names))
        spec = NodeSpec(
            prefix=names.prefix,
            data=data,
            keys=keys,
            board_spec=board_spec,
            board=names.board,
            vars=names.vars,
            children=children,
            win=scripts.expression(keys.win, Type.TRUTH),
            lose=scripts.expression(keys.lose, Type.TRUTH),
            score=scripts.expression(keys.score, Type.NUMBER),
            stars=tuple(filter(None, (scripts.expression(star, Type.TRUTH) for star in keys.stars))),
            show=tuple(map(scripts.full_name, keys.show)),
            labels={scripts.full_name(name): label for name, label in keys.labels.items()},
            connections=tuple(map(scripts.connection, keys.connections)),
            formulas=tuple(formulas),
            solution=_solution(keys.solution),
            parts=names.parts,
            layouts=None if dropped else self.layouts(keys, children),
        )
        self.check_goals(spec)
        return spec, names

    def children(self, keys: PuzzleKeys, names: Names) -> dict[str, tuple[NodeSpec, ...]]:
        """The variants of each child, by name."""
        children = {}
        for name, key in self.distinct(keys.children, "child").items():
            found = self.variants(keys.children[key], f"{names.prefix}{name}.", names)
            children[name] = tuple(spec for spec, _ in found)
            names.children[name] = [child_names for _, child_names in found]
        return children

    def distinct(self, keys: Iterable[Text], kind: str) -> dict[str, Text]:
        """The key of each name. A move may spell a name in any letter case, so that must not matter."""
        spellings: dict[str, Text] = {}
        found = {identifier(key, self.report): key for key in keys}
        for name, key in found.items():
            if spellings.setdefault(name.casefold(), key) is not key:
                self.report.add(key, f"{quoted(key)} differs from another {kind} only in letter case.")
        return found

    def parts(self, keys: PuzzleKeys, names: Names) -> None:
        """Check the parts, and add them to `names`."""
        self.part_count += len(keys.parts)
        if self.part_count > limits.PARTS:
            message = f"This scene is too large: at most {limits.PARTS:,} parts, counting each variant's."
            raise PuzzleError.at(next(iter(keys.parts)).place, message)
        for name, key in self.distinct(keys.parts, "part").items():
            if name in names.children or name in (OWN_BOARD, *GAPS):
                meaning = "the name of a child" if name in names.children else "a word of `layout`"
                self.report.add(key, f"{quoted(key)} is already {meaning}. Choose another.")
            before = self.report.count
            part = read_part(keys.parts[key], self.registry, self.report)
            names.incomplete |= self.report.count > before
            if part:
                names.parts[name] = part
            if (
                part
                and part.press
                and part.press.picks_cell
                and len(names.boards()) != 1
                and not self.report.count
            ):
                message = "This picks a cell, so its node needs a board with cells, or just one below it."
                self.report.add(value_at(keys.parts[key], ["pick"]), message)

    def layouts(self, keys: PuzzleKeys, children: dict[str, tuple[NodeSpec, ...]]) -> Layouts | None:
        """The node's `layout`, checked against its parts, children and board."""
        if keys.layout is None:
            return None
        has_at = {str(name): "at" in part for name, part in keys.parts.items()}
        has_at |= {name: all("at" in each.data for each in variants) for name, variants in children.items()}
        if keys.rules and OWN_BOARD in children:
            message = "In `layout`, `board` is this node's own board. Give this child another name."
            self.report.add(next(key for key in keys.children if key == OWN_BOARD), message)
        has_at |= {OWN_BOARD: False} if keys.rules else {}
        placed = [name for name in has_at if has_at[name]]
        return read_layouts(keys.layout, [name for name in has_at if not has_at[name]], placed, self.report)

    def check_goals(self, spec: NodeSpec) -> None:
        """Report a `score` that reads itself, and `goals` that do not match `win`."""
        keys = spec.keys
        if spec.score and spec.prefix + "score" in spec.score.names:
            message = "`score` cannot be worked out from itself. Keep a running total in a var."
            self.report.add(keys.score, message)
        if spec.win and keys.goals and len(keys.goals) != (terms := len(spec.win.terms())):
            message = f"`goals` needs one line for each top-level `and` term of `win`: {terms}."
            self.report.add(spec.data["goals"], message)
        # Only the top node knows all the scripts that could change its board.
        if spec.win and spec.board and not spec.prefix and not self.report.count:
            self.check_reach(spec.win, spec.board.rules, spec.connections)

    def check_reach(
        self, win: Expression, rules: Iterable[AnyRule], connections: Iterable[Connection]
    ) -> None:
        """Report goals that the rules can never meet."""
        calls = {each.target.name for one in connections for each in one.statements if each.is_call}
        for term, rule in itertools.product(win.terms(), rules):
            with contextlib.suppress(PuzzleError):
                fact, sign, bound = term.comparison() or ("", "", 0)
                if sign in (">=", ">", "==") and not isinstance(bound, str):
                    least = bound // 1 + 1 if sign == ">" else bound
                    if reason := rule.why_unreachable(fact, least, calls):
                        self.report.add(term.text, reason)

    def board(self, keys: PuzzleKeys, data: Entries, names: Names, grid_is_faulty: bool) -> BoardSpec | None:
        """Check the rules and the grid, and put the first board in `names`."""
        before = self.report.count
        names.rules = read_rules(keys.rules, self.registry, self.report)
        names.incomplete |= len(names.rules) < len(keys.rules)
        if grid_is_faulty or not names.rules:
            return None
        settings_are_sound = self.report.count == before
        dropped = [value for rule in names.rules for value in rule.dropped()]
        names.incomplete |= any(isinstance(value, dict | list) for value in dropped)
        first_facts = names.first_facts()

        def first_value(formula: Formula) -> float:
            try:
                return formula.expression.evaluate(first_facts) + 0  # type: ignore[operator]
            except TypeError:
                raise PuzzleError.at(
                    formula.place, f"Expected a number, but {quoted(formula)} has text."
                ) from None

        try:
            spec = BoardSpec.read(keys.grid, data.get("grid", keys.rules[0]), names.rules, self.registry)
            if all(rule.settings for rule in names.rules):
                names.board = spec.build(first_value)
            return spec
        except PuzzleError as error:
            # Without its faulty settings a rule may seem to lack them, the grid to lack its size, or a
            # name that they declare to be unknown.
            whole = {place_of(part) for part in (data.get("grid"), *keys.rules)}
            undeclared = set(re.findall(r"\w+", repr(dropped)))
            self.report.extend(
                *(
                    each
                    for each in error.faults
                    if settings_are_sound or not (each.place in whole or _is_about(each, undeclared))
                )
            )
            return None

    def check_required(self, data: Entries, names: Names) -> None:
        """Report keys that are missing, or that have no meaning here."""
        if not any(data.get(key) for key in ("rules", "children", "parts")):
            self.report.add_missing(data, "A puzzle needs `rules`, or `children` that have them.")
        if names.parent is None and not data.keys() & {"win", "lose", "score"}:
            self.report.add_missing(data, "A puzzle needs `win`, `lose` or `score`.")
        for key in ("at", "visible") if names.parent is None else ():
            if key in data:
                self.report.add(key_in(data, key), f"`{key}` is for a child or a part, not the whole puzzle.")
        if data.get("goals") and "win" not in data:
            self.report.add(
                value_at(data, ["goals"]), "`goals` words the terms of `win`, and there is no `win`."
            )

    def check_clashes(self, keys: PuzzleKeys, names: Names) -> None:
        """Report vars and children whose names are taken."""
        if not keys.vars and not keys.children:
            return
        taken = {fact.partition(".")[0]: "a fact" for fact in names.facts}
        for parameters in names.tables["signal"].values():
            taken |= dict.fromkeys(parameters.keys() - taken.keys(), "an argument of a signal")
        taken = {name: kind for name, kind in taken.items() if name not in names.hideable}
        for kind, group in ("a var", keys.vars), ("a child", keys.children):
            for key in group:
                if key in taken:
                    self.report.add(
                        key, f"{quoted(key)} is already the name of {taken[key]}. Choose another."
                    )
                taken[key] = kind


def _without_own_nulls(merged: dict[str, Any]) -> Entries:
    """Nulls within children stay until their own variants are merged."""
    data: Entries = without_nulls(Entries({**merged, "children": None}).placed_like(merged))
    written = merged.get("children")
    if isinstance(written, dict):
        written = Entries({name: child for name, child in written.items() if child is not None}).placed_like(
            written
        )
    if written is not None:
        data[key_in(merged, "children")] = written
    return data


def _is_about(fault: Fault, words: set[str]) -> bool:
    """Whether the first thing that a fault quotes has one of these words in it."""
    about = re.search("`([^`]+)`", fault.message)
    return about is not None and not words.isdisjoint(re.findall(r"\w+", about[1]))


def _solution(written: Text | list[Text] | None) -> tuple[Text, ...]:
    blocks = written if isinstance(written, list) else [written] if written else []
    rows = (row for block in blocks for row in block.rows())
    return tuple(row.part(*found.span()) for row in rows for found in _MOVE.finditer(row))
