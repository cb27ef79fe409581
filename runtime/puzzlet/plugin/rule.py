"""The base class of a rule component."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from puzzlet.faults import Fault, Place, PuzzleError
from puzzlet.grids import Grid, GridError
from puzzlet.plugin.declarations import CELL, Fact, Method, Signal
from puzzlet.plugin.maps import Map, Table
from puzzlet.plugin.moves import Context, Move, Proposal, Step
from puzzlet.plugin.plugin_type import PluginType
from puzzlet.plugin.settings import Exports
from puzzlet.script.expression import Facts
from puzzlet.source import Positioned, place_of

Settings = TypeVar("Settings", bound=Exports)
State = TypeVar("State")

SettingPath = tuple[str | int, ...]


class Rule(PluginType, ABC, Generic[Settings, State]):
    """One component on one grid. It holds nothing that changes in play: all that is in its `State`,
    which is immutable and compares by value. The class docstring is the component's help text."""

    template: ClassVar[str] = ""
    """A small puzzle that works as it is, for `puzzlet new` and the editor."""
    templates: ClassVar[Mapping[str, str]] = {}
    """Further such puzzles, by name, where one component plays several games."""
    default_grid: ClassVar[str] = "square"
    """The grid where a puzzle names none. If it is `plane`, the rule plays on no other, and conversely."""

    verbs: Mapping[str, str] = {}
    """Each verb, with a line of help. `setup` may replace them."""
    fact_info: ClassVar[Mapping[str, Fact]] = {}
    """Where this is left empty, the facts and their types are taken from a first board."""
    signals: Mapping[str, Signal] = {}
    """Where the settings name the signals, declare `*` here and replace them in `setup`."""
    methods: ClassVar[Mapping[str, Method]] = {}
    layers: ClassVar[tuple[str, ...]] = ()
    """The layers that `propose` changes, and that other components may drive."""
    timed: ClassVar[bool] = False
    """Whether time changes the state, through `wait`."""

    # Extras, each as ".module:Name" or "Name", and imported only when it is used.
    view: ClassVar[str | None] = None
    solver: ClassVar[str | None] = None
    bots: ClassVar[str | None] = None
    brushes: ClassVar[str | None] = None
    edits: ClassVar[str | None] = None

    drives: str | None = None
    """Set in `setup`: a layer of another component. A driver has no moves, facts or view of its own."""
    plays_with_chance = False
    """Set in `setup` if `apply` or a method may draw from its chance."""

    def __init__(self, settings: Settings, grid: Grid) -> None:
        self.settings, self.grid = settings, grid
        self.faults: list[tuple[Fault, SettingPath]] = []
        self.setup()

    # Loading

    @classmethod
    def board_table(cls, settings: Settings) -> Table | None:
        """The map that shows the board's size and holes. By default, the first setting that is a map."""
        return next((value.table() for _, value in settings if isinstance(value, Map)), None)

    def setup(self) -> None:
        """Read the settings against the grid, and report what cannot work with `fault`."""

    def fault(self, message: str, *at: str | int | Place | None, cell: int | None = None) -> None:
        """Report a mistake at a `Place`, at a `Located` value, or at a setting's path: `"links", "A"`."""
        first = at[0] if at else None
        place = first if isinstance(first, Place) else place_of(first) if len(at) == 1 else None
        unplaced = place is None and not isinstance(first, Positioned)
        path = tuple(part for part in at if isinstance(part, str | int)) if unplaced else ()
        self.faults.append((Fault(message, place, None if cell is None else self.grid.name(cell)), path))

    def cell(self, name: str) -> int | None:
        """The cell that a setting names. If there is none, that is reported."""
        try:
            return self.grid.cell(name)
        except GridError as error:
            self.fault(str(error), place_of(name))
            return None

    def cells(self, names: Iterable[str]) -> list[int]:
        """The cells that a list of names and rectangles covers, each once. Bad names are reported."""
        found: dict[int, None] = {}
        for name in dict.fromkeys(names):
            try:
                found.update(dict.fromkeys(self.grid.region(name)))
            except GridError as error:
                self.fault(str(error), place_of(name))
        return list(found)

    def table(self, source: Map, compact: bool = False) -> Table | None:
        """A map's tokens. If it is not of the board's size, that is reported."""
        try:
            table = source.table(compact)
        except PuzzleError as error:
            self.faults.extend((fault, ()) for fault in error.faults)
            return None
        if (table.columns, table.rows) == (self.grid.columns, self.grid.rows):
            return table
        sizes = f"{table.columns}×{table.rows}, and the board is {self.grid.columns}×{self.grid.rows}"
        self.fault(f"This map is {sizes}.", source.place)
        return None

    def fact_names(self) -> Iterable[str]:
        """Every fact of this board. Override it to list the members of families such as `cleared.*`."""
        return self.fact_info

    def describe(self, fact: str) -> Fact | None:
        """The declaration of a fact. Override it to give each member of a family its own label."""
        return self.fact_info.get(fact) or self.fact_info.get(fact.partition(".")[0] + ".*")

    def why_unreachable(self, fact: str, least: float, calls: Collection[str]) -> str | None:
        """A fault's message, if `win` wants a fact to reach a number that the settings can never give.

        `calls` are the names of the methods that scripts call.
        """
        return None

    def spell(self, vocabulary: str, word: str) -> str:
        """The one spelling of a signal's or method's argument. Raises `ValueError` for an unknown word."""
        return self.grid.name(self.grid.cell(word)) if vocabulary == CELL else word

    # Playing

    @abstractmethod
    def start(self, context: Context) -> State:
        """Deal a board. Raises a located `PuzzleError` if none can be made as asked."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[Move]:
        """The legal moves. If there are too many to list, a useful part of them: see `lists_every_move`."""

    @abstractmethod
    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        """Play a move and settle the board, or raise `IllegalMove`."""

    @abstractmethod
    def facts(self, state: State) -> Facts:
        """This is asked after every move: work out what is costly once, and keep it in the state."""

    def explain(self, step: Step[State]) -> Sequence[tuple[str, Sequence[int]]]:
        """How a step came about: each part as a line of text, with its cells. For `--trace` and the editor."""
        return ()

    def tokens(self, state: State) -> Sequence[str]:
        """A token for each cell, `.` for a hole: the game's `board`, and what the default view draws."""
        return ["?" if present else "." for present in self.grid.present]

    @property
    def lists_every_move(self) -> bool:
        """Whether `moves` is complete. If not, a search over it proves nothing."""
        return True

    def can_move(self, state: State) -> bool:
        """Whether any move is legal. Override it if that is quicker than listing one."""
        return next(iter(self.moves(state)), None) is not None

    def has_lost(self, state: State) -> bool:
        """Whether the rule itself ends the game, unless it has just been won."""
        return False

    def key(self, state: State) -> Hashable:
        """Equal for two states only if their facts and all their futures are equal."""
        return state

    def search_key(self, state: State, read: frozenset[str]) -> Hashable:
        """`key`, for a game whose scripts read only these facts: a counter behind another may be left out.

        `read` also has the methods that they call, as `shuffle()`.
        """
        return self.key(state)

    def estimate(self, state: State) -> float | None:
        """About how many moves lie between a state and the usual goal. It guides searches, and proves nothing."""
        return None

    def freeze(self, state: State) -> dict[str, Any]:
        """Settings, as plain YAML data, with which `start` gives this dealt state without chance.

        They override the rule's own, and None removes one. `generate` and saved games rely on this.
        """
        return {}

    # Time

    def wait(self, state: State, milliseconds: int, context: Context) -> Step[State]:
        """Let time pass, never beyond the deadline. Two waits must equal their sum."""
        return Step(state)

    def deadline(self, state: State) -> int | None:
        """Milliseconds until time alone next changes a fact or sends a signal."""
        return None

    # Layers

    def propose(self, state: State, move: Move) -> Proposal | None:
        """An owner of layers: what this move would change, or None if it touches no layer."""
        return None

    def drive(self, state: State, proposal: Proposal) -> Proposal:
        """A driver: extend the proposal, or refuse it with `IllegalMove`."""
        return proposal

    def commit(self, state: State, proposal: Proposal, context: Context) -> Step[State]:
        """An owner of layers: make the changes that the drivers have agreed to, and settle."""
        raise NotImplementedError(f"{self.type} proposes changes but does not commit them")
