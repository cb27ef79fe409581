"""Small rules with each shape of move, and a view that can be told to fail."""

from puzzlet.plugin import Exports, IllegalMove, Map, Move, Rule, Step, export
from puzzlet.stage.kit import View


class Settings(Exports):
    cells: Map = export("The tokens.")
    fails_in: str = export("The method of the view that raises.", "")


class Toy(Rule[Settings, tuple]):
    """`outcomes` maps each legal move to the cells that it changes."""

    def start(self, context):
        return tuple(map(str, self.settings.cells.table().tokens))

    def moves(self, state):
        return map(Move.parse, self.outcomes(state))

    def apply(self, state, move, context):
        if (changes := self.outcomes(state).get(str(move))) is None:
            raise IllegalMove(f"No {move}.")
        return Step(tuple(changes.get(cell, token) for cell, token in enumerate(state)))

    def facts(self, state):
        tokens = [state[cell] for cell in self.grid.cells]
        return {
            "filled": len(tokens) - tokens.count("_"),
            "total": sum(map(int, filter(str.isdigit, tokens))),
        }

    def tokens(self, state):
        return state


class Pegs(Toy):
    type = "pegs"
    verbs = {"jump": ""}

    def outcomes(self, state):
        grid = self.grid
        return {
            f"jump {grid.name(start)} {grid.name(end)}": {start: "_", over: "_", end: state[start]}
            for start in grid.cells
            for side, over in enumerate(grid.neighbours[start].tolist())
            if over >= 0 and (end := int(grid.neighbours[over, side])) >= 0
            if state[start] != "_" != state[over] and state[end] == "_"
        }


class Counters(Toy):
    type = "counters"
    verbs = {"more": "", "less": ""}

    def outcomes(self, state):
        return {
            f"{verb} {self.grid.name(cell)}": {cell: str(int(state[cell]) + step)}
            for cell in self.grid.cells
            for verb, step in (("more", 1), ("less", -1))
            if 0 <= int(state[cell]) + step <= 9
        }


class Digits(Toy):
    type = "digits"
    verbs = {"write": "", "wipe": ""}

    def outcomes(self, state):
        written = {
            f"write {self.grid.name(cell)} {number}": {cell: str(number)}
            for cell in self.grid.cells
            for number in range(1, 13)
            if state[cell] == "_"
        }
        return written | {"wipe": dict.fromkeys(self.grid.cells, "_")}


class Watched(Counters):
    type = "watched"
    view = "Recorder"


class Recorder(View):
    """Notes each call. A change takes a second to show."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.calls = []
        self._note("init")

    def _note(self, name):
        self.calls.append(name)
        if name == self.rule.settings.fails_in:
            raise ValueError(f"{name} went wrong")

    def build(self):
        self._note("build")
        self.cells.lay(self.layer())

    def show(self, state):
        self._note("show")

    def animate(self, change):
        self._note("animate")
        self.tweens.after(1, lambda: self._note("shown"))

    def ended(self, won):
        self._note("won" if won else "lost")

    def cancel(self):
        self._note("cancel")

    def release(self, pointer):
        self._note("release")

    def draw(self):
        self._note("draw")
        super().draw()

    def activate(self, cell, secondary):
        self._note("activate")
        self.host.play(f"{'less' if secondary else 'more'} {self.grid.name(cell)}")


class Tally(Rule[Exports, int]):
    type = "tally"
    default_grid = "plane"

    def start(self, context):
        return 0

    def moves(self, state):
        return [Move("add"), Move("double")]

    def apply(self, state, move, context):
        return Step(state + 1 if move.verb == "add" else state * 2)

    def facts(self, state):
        return {"count": state}
