"""The board to export, and the faults for whatever a format cannot hold of it."""

from collections.abc import Collection
from typing import Any

from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import Fault, Place, PuzzleError
from puzzlet.plugin.brushes import Draft
from puzzlet.source import key_in, place_of


class ExportBoard:
    """A puzzle's one board, as a seed deals it. `settings` are as `generate` would write them."""

    def __init__(self, format: str, rule_type: str, puzzle: Puzzle, seed: int | None) -> None:
        self._format, self._path = format, str(puzzle.path)
        self._faults: list[Fault] = []
        world = puzzle.start(seed).world
        self.spec, node = world.scene.root.spec, world.nodes[0]
        if self.spec.children:
            self.refuse("a scene: it has one board", "children")
        elif [rule.type for rule in node.rules] != [rule_type]:
            self.refuse(f"these rules: it has `{rule_type}` and no other", "rules")
        self.check()
        self.rule, self.state = node.rules[0], node.states[0]
        self.grid = self.rule.grid
        self.tokens = list(self.rule.tokens(self.state))
        merged = {**self.spec.data["rules"][0], **self.rule.freeze(self.state)}
        self.settings = Draft(self.grid, {key: each for key, each in merged.items() if each is not None})

    def refuse(self, what: str, *path: str | int) -> None:
        """Note something that cannot be held, at as much of a path into the puzzle as is written."""
        value: Any = self.spec.data
        place = None
        for step in path:
            if isinstance(value, dict) and isinstance(step, str) and step in value:
                place = place_of(key_in(value, step)) or place
            elif not (isinstance(value, list) and isinstance(step, int)):
                break
            value = value[step]
        message = f"The `{self._format}` format cannot hold {what}."
        self._faults.append(Fault(message, place or Place(self._path)))

    def refuse_setting(self, what: str, key: str) -> None:
        """`refuse`, at one of the rule's settings."""
        self.refuse(what, "rules", 0, key)

    def need_grid(self, types: Collection[str], *, holes: bool = False, wrap: bool = False) -> None:
        """Refuse any other type of grid, and holes and wrapping unless they are allowed."""
        if self.grid.type not in types:
            self.refuse(f"a {self.grid.type} grid", "grid")
        if not holes and not self.grid.present.all():
            self.refuse(f"holes, such as {self.grid.name(int(self.grid.present.argmin()))}", "grid", "shape")
        if not wrap and self.grid.wrap:
            self.refuse("`wrap`", "grid", "wrap")

    def need_goal(self, fact: str) -> None:
        """For a format whose game has one way to win, and nothing else to it."""
        if not self.spec.win or str(self.spec.keys.win).strip("() \n") != fact:
            self.refuse(f"this goal: its game is won by `{fact}`", "win")
        for key in ("lose", "score", "connections"):
            if self.spec.data.get(key):
                self.refuse(f"`{key}`", key)

    def check(self) -> None:
        """Raise all that has been refused so far."""
        if self._faults:
            raise PuzzleError(*self._faults)
