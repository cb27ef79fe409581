"""Checking a merged definition, node by node."""

import re
from typing import Any

from puzzlet import limits
from puzzlet.definition.boards import BoardSpec, read_rules
from puzzlet.definition.inheritance import merge, without_nulls
from puzzlet.definition.keys import PuzzleKeys
from puzzlet.definition.report import Report
from puzzlet.definition.scope import Names
from puzzlet.definition.scripts import ScriptReader, formulas_in, identifier, read_vars
from puzzlet.definition.spec import NodeSpec
from puzzlet.definition.validation import validate, value_at
from puzzlet.faults import PuzzleError, quoted
from puzzlet.plugin import Formula
from puzzlet.plugin.registry import Registry
from puzzlet.script import Type
from puzzlet.source import Entries, Text, key_in, place_of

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
        self.nodes = 0

    def variants(
        self, data: dict[str, Any], prefix: str, parent: Names | None
    ) -> list[tuple[NodeSpec, Names]]:
        return [self.node(each, Names(prefix, parent)) for each in variants_of(data)]

    def node(self, merged: dict[str, Any], names: Names) -> tuple[NodeSpec, Names]:
        self.nodes += 1
        if self.nodes > limits.SCENE_NODES:
            message = f"This scene is too large: at most {limits.SCENE_NODES:,} nodes, counting each variant."
            raise PuzzleError.at(place_of(merged), message)
        report = self.report
        # Nulls in children stay until their own variants are merged.
        data = without_nulls(Entries({**merged, "children": None}).placed_like(merged))
        if (written := merged.get("children")) is not None:
            kept = (
                {name: child for name, child in written.items() if child is not None}
                if isinstance(written, dict)
                else None
            )
            data[key_in(merged, "children")] = written if kept is None else Entries(kept).placed_like(written)
        keys = validate(PuzzleKeys, data, report) or PuzzleKeys()
        dropped = data.keys() - keys.model_fields_set
        names.incomplete = bool(dropped - PuzzleKeys.model_fields.keys() and not keys.rules)
        names.incomplete |= bool(dropped & {"rules", "vars", "children"})
        names.vars, names.has_score = read_vars(keys.vars, report), "score" in data
        children: dict[str, tuple[NodeSpec, ...]] = {}
        spellings: dict[str, Text] = {}
        for key, child in keys.children.items():
            name = identifier(key, report)
            if spellings.setdefault(name.casefold(), key) is not key:
                report.add(key, f"{quoted(key)} differs from another child only in letter case.")
            found = self.variants(child, f"{names.prefix}{name}.", names)
            children[name], names.children[name] = (
                tuple(each[0] for each in found),
                [each[1] for each in found],
            )
        board_spec = self.board(keys, data, names, "grid" in dropped)
        if not dropped - PuzzleKeys.model_fields.keys():
            self.check_parts(data, names)
        self.check_clashes(keys, names)

        scripts = ScriptReader(names, report)
        formulas = list(formulas_in([keys.grid, [rule.settings for rule in names.rules]]))
        for formula in formulas:
            formula.expression = scripts.checked(formula.expression.root, Type.NUMBER)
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
            formulas=tuple(formula.expression for formula in formulas),
            solution=_solution(keys.solution),
        )
        if spec.score and names.prefix + "score" in spec.score.names:
            report.add(keys.score, "`score` cannot be worked out from itself. Keep a running total in a var.")
        if spec.win and keys.goals and len(keys.goals) != len(spec.win.terms()):
            message = (
                f"`goals` needs one line for each top-level `and` term of `win`: {len(spec.win.terms())}."
            )
            report.add(data["goals"], message)
        return spec, names

    def board(self, keys: PuzzleKeys, data: Entries, names: Names, grid_is_faulty: bool) -> BoardSpec | None:
        before = self.report.count
        names.rules = read_rules(keys.rules, self.registry, self.report)
        names.incomplete |= len(names.rules) < len(keys.rules)
        if grid_is_faulty or not names.rules:
            return None
        settings_are_sound = self.report.count == before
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
            # Without its faulty settings a rule may seem to lack them, or the grid to lack its size.
            whole = {place_of(part) for part in (data.get("grid"), *keys.rules)}
            self.report.extend(
                *(each for each in error.faults if settings_are_sound or each.place not in whole)
            )
            return None

    def check_parts(self, data: Entries, names: Names) -> None:
        if not data.get("rules") and not data.get("children"):
            self.report.add_missing(data, "A puzzle needs `rules`, or `children` that have them.")
        if names.parent is None and not data.keys() & {"win", "lose", "score"}:
            self.report.add_missing(data, "A puzzle needs `win`, `lose` or `score`.")
        if data.get("goals") and "win" not in data:
            self.report.add(
                value_at(data, ["goals"]), "`goals` words the terms of `win`, and there is no `win`."
            )

    def check_clashes(self, keys: PuzzleKeys, names: Names) -> None:
        if not keys.vars and not keys.children:
            return
        taken = {fact.partition(".")[0]: "a fact" for fact in names.facts}
        for parameters in names.tables["signal"].values():
            taken |= dict.fromkeys(parameters.keys() - taken.keys(), "an argument of a signal")
        for kind, group in ("a var", keys.vars), ("a child", keys.children):
            for key in group:
                if key in taken:
                    self.report.add(
                        key, f"{quoted(key)} is already the name of {taken[key]}. Choose another."
                    )
                taken[key] = kind


def _solution(written: Text | list[Text] | None) -> tuple[Text, ...]:
    blocks = written if isinstance(written, list) else [written] if written else []
    rows = (row for block in blocks for row in block.rows())
    return tuple(row.part(*found.span()) for row in rows for found in _MOVE.finditer(row))
