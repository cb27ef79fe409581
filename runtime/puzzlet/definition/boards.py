"""A board: a grid, with the rule components set up on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from puzzlet import limits
from puzzlet.definition.grid_types import PLANE, find_tiling, grid_type_names, tiling_from
from puzzlet.definition.inheritance import merge_values, rule_type, without_nulls
from puzzlet.definition.keys import GridKeys
from puzzlet.definition.report import Report
from puzzlet.definition.validation import validate, value_at
from puzzlet.faults import PuzzleError, PuzzletError, quoted, suggest
from puzzlet.grids import Grid, GridError, Tiling
from puzzlet.plugin import HOLE, Exports, Formula, Rule, Table
from puzzlet.plugin.registry import Registry, RuleClass, describe_error
from puzzlet.source import Entries, place_of

AnyRule = Rule[Any, Any]


@dataclass(frozen=True, eq=False)
class Board:
    grid: Grid
    rules: tuple[AnyRule, ...]


@dataclass(frozen=True, eq=False)
class RuleSpec:
    component: RuleClass
    data: dict[str, Any]
    settings: Exports | None
    """None only while a definition with faults is being checked."""

    def failure(self, error: BaseException) -> PuzzleError:
        """For an exception that the component did not mean to raise."""
        message = f"The plugin `{self.component.type}` failed: {describe_error(error)}"
        return PuzzleError.at(place_of(self.data.get("type")), message)

    def dropped(self) -> list[Any]:
        """The written values that are not in the settings, since they had faults."""
        fields = type(self.settings).model_fields if self.settings else {}
        kept = (
            {fields[name].alias or name for name in self.settings.model_fields_set} if self.settings else ()
        )
        return [value for key, value in self.data.items() if key != "type" and key not in kept]

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turn an exception from the component's code into a fault that names it."""
        try:
            yield
        except PuzzletError:
            raise
        except (Exception, SystemExit) as error:
            raise self.failure(error) from error

    def overridden(self, overrides: dict[str, Any]) -> "RuleSpec":
        """With some settings replaced. The others are kept as they are, with their checked expressions."""
        data = without_nulls(merge_values(self.data, dict.fromkeys(overrides)))
        data.update(without_nulls(overrides))
        report = Report()
        fresh = validate(self.component.settings_class, settings_in(data), report)
        report.raise_if_any()
        assert fresh and self.settings
        names = {info.alias or name: name for name, info in type(fresh).model_fields.items()}
        changed = {names[key]: getattr(fresh, names[key]) for key in overrides}
        return RuleSpec(self.component, data, self.settings.model_copy(update=changed))


def settings_in(data: dict[str, Any]) -> Entries:
    """All that a rule or a part has beside its `type`."""
    return Entries({key: value for key, value in data.items() if key != "type"}).placed_like(data)


def why_unknown(name: str, known: Iterable[str], registry: Registry) -> str:
    """The plugins that failed to load or, if none did, the name that may have been meant."""
    return "".join(f" {failure}" for failure in registry.failures) or suggest(name, known)


def read_rules(rules: Sequence[dict[str, Any]], registry: Registry, report: Report) -> list[RuleSpec]:
    """Find each rule's component, and check its settings."""
    specs: list[RuleSpec] = []
    for data in rules:
        name = rule_type(data)
        if name is None:
            report.add_missing(data, f"A rule needs a `type`.{suggest('', registry.rules())}")
        elif (component := registry.rule(name)) is None:
            why = why_unknown(name, registry.rules(), registry)
            report.add(data["type"], f"Unknown rule type {quoted(data['type'])}.{why}")
        elif any(spec.component is component for spec in specs):
            report.add(data["type"], f"A board may have only one `{name}` rule.")
        else:
            spec = RuleSpec(component, data, None)
            with report.catching(), spec.guarded():
                spec = replace(spec, settings=validate(component.settings_class, settings_in(data), report))
            specs.append(spec)
    return specs


@dataclass(frozen=True, eq=False)
class BoardSpec:
    """How to make a board. Its size may be an expression, so each deal can have another."""

    tiling: Tiling | None
    keys: GridKeys
    data: Any
    """The `grid` value as written or, if there is none, the first rule's: where its faults point."""
    rules: tuple[RuleSpec, ...]

    @classmethod
    def read(
        cls, grid: str | GridKeys | None, data: Any, rules: list[RuleSpec], registry: Registry
    ) -> "BoardSpec":
        """From a node's `grid` and rules. Raises `PuzzleError` if they do not suit each other."""
        keys = grid if isinstance(grid, GridKeys) else GridKeys.model_validate({"type": grid})
        if keys.tiling:
            return cls(tiling_from("custom", keys.tiling), keys, data, tuple(rules))
        name = (keys.type or rules[0].component.default_grid).lower()
        tiling = None if name == PLANE else find_tiling(name, registry)
        if tiling is None and name != PLANE:
            why = why_unknown(name, grid_type_names(registry), registry)
            raise PuzzleError.at(place_of(keys.type), f"Unknown grid type {quoted(keys.type)}.{why}")
        for rule in rules:
            if (rule.component.default_grid == PLANE) != (tiling is None):
                need = "a grid with cells" if tiling is None else "`grid: plane`"
                raise PuzzleError.at(place_of(rule.data["type"]), f"`{rule.component.type}` needs {need}.")
        return cls(tiling, keys, data, tuple(rules))

    @property
    def size(self) -> list[Formula]:
        return [self.keys.size] if isinstance(self.keys.size, Formula) else self.keys.size or []

    def build(self, number: Callable[[Formula], float]) -> Board:
        """The board, with `number` giving the value of each expression in its size."""
        return self.sized([number(formula) for formula in self.size])

    def sized(self, size: Sequence[float]) -> Board:
        """Raises `PuzzleError` with every setting that cannot work on a board of this size."""
        report = Report()
        grid = self._plane(size) if self.tiling is None else self._grid(self.tiling, size)
        rules = []
        for spec in self.rules:
            assert spec.settings
            with report.catching(), spec.guarded():
                rules.append(rule := spec.component(spec.settings, grid))
                for fault, path in rule.faults:
                    at = value_at(spec.data, path)
                    if fault.place is None and at is spec.data:
                        report.add_missing(at, fault.message)
                    else:
                        report.extend(replace(fault, place=fault.place or place_of(at)))
        layers = [layer for spec in self.rules for layer in spec.component.layers]
        for spec, rule in zip(self.rules, rules, strict=False):
            if len(rules) == len(self.rules) and rule.drives and rule.drives not in layers:
                message = f"No component on this board has the layer {quoted(rule.drives)}."
                report.add(value_at(spec.data, ["drives"]), message + suggest(rule.drives, layers))
        report.raise_if_any()
        return Board(grid, tuple(rules))

    def _fault(self, key: str, message: str) -> PuzzleError:
        return PuzzleError.at(place_of(value_at(self.data, [key])), message)

    def _plane(self, size: Sequence[float]) -> Grid:
        if self.keys.shape or self.keys.wrap:
            raise self._fault("shape" if self.keys.shape else "wrap", "A plane has no cells to cut or wrap.")
        if len(size) not in (0, 2) or min(size, default=1) <= 0:
            raise self._fault("size", "The `size` of a plane is [length, width], both above 0.")
        return Grid(None, extent=(float(size[0]), float(size[1])) if size else (3.0, 3.0))

    def _tables(self) -> list[Table]:
        """The maps that show the board's size and holes, `shape` first."""
        tables = []
        if self.keys.shape:
            tables.append(shape := self.keys.shape.table(compact=True))
            for cell, token in enumerate(shape.tokens):
                if token not in ("x", "X", HOLE):
                    raise PuzzleError.at(
                        shape.place(cell), f"A `shape` has only `x` and `.`, not {quoted(token)}."
                    )
        for spec in self.rules:
            with spec.guarded():
                tables += filter(None, [spec.component.board_table(spec.settings)])
        return tables

    def _grid(self, tiling: Tiling, size: Sequence[float]) -> Grid:
        tables = self._tables()
        if tiling.one_row and len(size) == 1:
            size = [size[0], 1]
        if not size and not tables:
            raise self._fault("size", "The grid needs a `size`, since no map shows it.")
        if size and (len(size) != 2 or min(size) < 1 or any(side % 1 for side in size)):
            form = "one whole number" if tiling.one_row else "[columns, rows], whole numbers"
            raise self._fault("size", f"`size` is {form} from 1 up, not {', '.join(map(str, size))}.")
        columns, rows = (int(size[0]), int(size[1])) if size else (tables[0].columns, tables[0].rows)
        if tiling.one_row and rows != 1:
            raise self._fault("size", f"A {tiling.name} has one row, not {rows}.")
        if columns * rows > limits.CELLS:
            raise self._fault("size", f"{columns}×{rows} is too large: at most {limits.CELLS:,} cells.")
        present = np.ones(columns * rows, np.bool_)
        for table in tables:
            if (table.columns, table.rows) != (columns, rows):
                message = f"This map is {table.columns}×{table.rows}, and the board is {columns}×{rows}."
                raise PuzzleError.at(table.place(0) or place_of(value_at(self.data, ["size"])), message)
            if HOLE in table.tokens:
                present &= np.array([token != HOLE for token in table.tokens])
        if not present.any():
            raise PuzzleError.at(tables[0].place(0), "This board has no cells: every one is a `.`.")
        if self.keys.skew is not None and not self.keys.wrap:
            raise self._fault("skew", "`skew` needs `wrap: true`.")
        try:
            return Grid(tiling, columns, rows, present=present, wrap=self.keys.wrap, skew=self.keys.skew)
        except GridError as error:
            about = "skew" if "skew" in str(error) else "wrap" if "wrap" in str(error) else "tiling"
            raise self._fault(about, str(error)) from None
