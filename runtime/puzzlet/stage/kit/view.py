"""The base class of a component's view."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from puzzlet.plugin import Emitted, Move, Rule
from puzzlet.stage.kit.camera import Bounds, Camera
from puzzlet.stage.kit.cells import DIRECTIONS, Cells
from puzzlet.stage.kit.cursor_and_hint import Cursor, Highlight
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import Look
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.particles import Particles
from puzzlet.stage.kit.sprites import Art, Picture
from puzzlet.stage.kit.tweens import Tweens

RuleType = TypeVar("RuleType", bound=Rule[Any, Any])
State = TypeVar("State")


class Pointer(NamedTuple):
    """The mouse, in board units."""

    x: float
    y: float
    cell: int | None
    secondary: bool = False
    """The other button."""
    shift: bool = False
    ctrl: bool = False


class Key(NamedTuple):
    """A key that was pressed."""

    name: str
    """In small letters: `left`, `right`, `up`, `down`, `space`, `enter`, `backspace`, `a`, `1` and so on."""
    shift: bool = False
    ctrl: bool = False


class Gesture(NamedTuple):
    """The mouse goes down at the first point, through the others, and up at the last."""

    points: Sequence[Point]
    secondary: bool = False


class Change(NamedTuple, Generic[State]):
    """What a move, a method or a wait did to a rule's state."""

    before: State
    after: State
    move: Move | None
    """None where a method or time made the change."""
    effects: Any
    signals: Sequence[Emitted]


class Host(Protocol):
    """What a view may ask of the scene that it is in."""

    @property
    def active(self) -> bool:
        """Whether this board takes moves now."""

    @property
    def status(self) -> str:
        """`playing`, or `won` or `lost` once this board or a node above it is."""

    @property
    def lag(self) -> float:
        """Milliseconds that have passed on this board since its state, and that no `wait` holds yet."""

    @property
    def drivers(self) -> Sequence[tuple[Rule[Any, Any], Any]]:
        """The rules on this board that drive a layer, each with its state."""

    def play(self, move: Move | str) -> bool:
        """Play a move. `animate` has been called by the time that this returns true."""

    def sound(self, name: str, pitch: int = 0) -> None:
        """Play a sound, so many steps of its scale higher."""

    def shows(self, fact: str) -> bool:
        """Whether the player is shown this fact of the board: as the score, a goal, a star or a counter."""

    def collect(self, fact: str, at: Point) -> None:
        """One thing that a fact counts is leaving the picture here. If that is a goal, it flies to it."""


class View(Generic[RuleType, State]):
    """Draws one rule's board into a rectangle, and turns input into moves. It never changes a game.

    Board units are the grid's, with y upward. The game does not wait for animations: `state` is always
    the newest, and `animate` may be called while earlier changes are still being shown.
    """

    controls: Sequence[tuple[str, str]] = ()
    """For the help screen, in English: each input, and what it does."""
    fills: ClassVar[bool] = False
    """Whether it paints its whole rectangle, whatever the shape. Such a view is not zoomed or panned."""
    kit_only: ClassVar[bool] = False
    """A promise that `draw` shows nothing but `Layer`s and `Surface`s, and leaves the projection alone. Each
    frame then repaints only what has changed, which is several times quicker on software OpenGL."""
    touch_at_once = False
    """A finger presses as soon as it lands. Otherwise it waits to see if it is held, which is the other button."""
    hint_wait = 0
    """Set before `hint`: the milliseconds from `state` until the move should be played."""

    def __init__(self, rule: RuleType, state: State, look: Look, host: Host) -> None:
        self.rule, self.grid, self.state, self.look, self.host = rule, rule.grid, state, look, host
        self.camera = Camera(look)
        self.cells = Cells(self.grid, look)
        self.art = Art(look, (type(self).__module__, type(self).__qualname__, self.cells.tiling_key))
        self.tweens = Tweens()
        self.particles = Particles(look, self.camera)
        self.cursor = Cursor(look, self.camera, self.cells)
        self.highlight = Highlight(look, self.camera, self.cells)
        self.layers: list[Layer] = []

    def layer(
        self, *, screen: bool = False, glow: bool = False, still: bool = False, kept: bool = False
    ) -> Layer:
        """A new layer, over those made before."""
        self.layers.append(Layer(self.camera, screen=screen, glow=glow, still=still, kept=kept))
        return self.layers[-1]

    # Showing

    def bounds(self) -> Bounds:
        """What the camera should fit. It is asked before `build`."""
        return self.cells.bounds(0.3)

    def build(self) -> None:
        """Make layers and sprites, once. `show` follows."""

    def show(self, state: State) -> None:
        """Show a state at once: at the start, and after an undo. `tweens` has been cleared."""

    def animate(self, change: Change[State]) -> None:
        """Show a change. By default, at once."""
        self.show(change.after)

    def adopt(self, rule: RuleType) -> bool:
        """In the editor: take an edited rule on an equal grid, if that is quicker than a new view.
        If this returns true, `rule`, `grid` and `state` are replaced and `show` follows."""
        return False

    def fact_picture(self, fact: str) -> Picture | None:
        """The thing that a fact counts, such as a red piece for `cleared.red`. Goals are shown with it."""
        return None

    def save_notes(self) -> str:
        """What the player has marked on the board without a move, to be saved with the game."""
        return ""

    def load_notes(self, text: str) -> None:
        """After `show`. The text comes from a file, and may be anything."""

    def ended(self, won: bool) -> None:
        """The board has just been won or lost, and is no longer `busy`: the time for a flourish."""

    def refused(self, move: Move) -> None:
        """The rules have refused a move that this view played."""

    def hint(self, move: Move) -> None:
        """Mark a move, through `highlight`."""
        self.highlight.cells(self.cells_in(move))

    def update(self, seconds: float) -> None:
        """Each frame while `animating`, after `tweens`. Divide `seconds` by `look.pace` for real time."""

    @property
    def busy(self) -> bool:
        """Whether the picture is still behind the state. The end of a level waits for this."""
        return self.tweens.busy

    @property
    def suspense(self) -> int:
        """How many changes are still being played out, with a result that the panel must not give away."""
        return 0

    @property
    def animating(self) -> bool:
        """Whether another frame is needed. Input and changes of state get one anyway."""
        return self.busy

    def draw(self) -> None:
        """The viewport is the board's rectangle, and the projection is in board units."""
        for layer in self.layers:
            layer.draw()

    def draw_cursor(self) -> None:
        """Draw the keyboard's cursor, over the rest."""
        self.cursor.draw()

    # Input. None comes while the board is not active.

    @property
    def smallest_target(self) -> float:
        """The width of the smallest thing to press, in board units. A finger zooms in if that is too small."""
        return math.inf if self.fills else self.cells.least_width

    def activate(self, cell: int, secondary: bool) -> None:
        """A click on a cell, or Space or Enter on the cursor. Shift or the other button is `secondary`."""

    def press(self, pointer: Pointer) -> bool:
        """If this returns true, `drag` and `release` follow. Otherwise dragging pans the board."""
        if pointer.cell is not None:
            self.activate(pointer.cell, pointer.secondary or pointer.shift)
        return pointer.cell is not None

    def drag(self, pointer: Pointer) -> None:
        """The pointer may be outside the board, and may have skipped cells."""

    def release(self, pointer: Pointer) -> None:
        """The button has come up, and the gesture ends."""

    def cancel(self) -> None:
        """Give up any gesture, with no move: the board has lost the focus, or is about to be reset."""

    def hover(self, pointer: Pointer | None) -> None:
        """None when the pointer leaves."""

    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        if self.cursor.cell is None or key.name not in (*DIRECTIONS, "space", "enter"):
            return False
        if key.name in DIRECTIONS:
            self.cursor.step(key.name)
        else:
            self.cursor.place(self.cursor.cell)
            self.activate(self.cursor.cell, key.shift)
        return True

    def gesture(self, move: Move) -> Gesture:
        """How the mouse plays a move. Tests play levels with it."""
        return Gesture([self.cells.centre(cell) for cell in self.cells_in(move)] or [self.camera.centre])

    def cells_in(self, move: Move) -> list[int]:
        """Those of a move's arguments that name cells."""
        return [cell for cell in map(self.cells.named, move.arguments) if cell is not None]
