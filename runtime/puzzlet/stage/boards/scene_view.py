"""The boards of a game: laid out, kept in step with it, and drawn."""

from collections import deque
from collections.abc import Hashable
from itertools import takewhile

from puzzlet.engine.events import Changed, Dealt, Event, Said, Signalled
from puzzlet.engine.game import Game
from puzzlet.engine.node_tree import Node
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.plugin import Move
from puzzlet.stage.boards.board_frames import BoardFrame, BoardFrames, inside
from puzzlet.stage.boards.close_up import CloseUpFrame, close_up_rect, is_too_small
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.boards.game_clock import GameClock, Listener
from puzzlet.stage.boards.part_host import PartHost
from puzzlet.stage.boards.scene_parts import SceneParts
from puzzlet.stage.boards.screen_layout import ScreenLayout
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import Look, Rect, projected

_LONGEST_FRAME = 0.1
"""After a stall or an idle spell, animations go on from where they were. The game's clock loses nothing."""
_SMALLEST_HINTED = 14
"""In points. A hint on cells smaller than this could not be found, so it zooms in."""
_OUTCOMES = ("won", "lost")


class SceneLayout:
    """`editing` shows the boards as they are and plays nothing. `only` names the one node to show."""

    def __init__(
        self,
        game: Game,
        rect: Rect,
        look: Look,
        listener: Listener | None = None,
        *,
        editing: bool = False,
        only: str | None = None,
    ) -> None:
        self.rect, self.look, self.editing, self.only = Rect.of(rect), look, editing, only
        self._clock = GameClock(game, listener or Listener(), self._show)
        self._frames, self._close_up_frame = BoardFrames(look), CloseUpFrame(look)
        self._behind: DamageCache | None = None
        self.parts = SceneParts(self._clock, look, editing)
        self.layout: ScreenLayout
        """Where each visible part, child and board is."""
        self.boards: dict[str, ViewHost] = {}
        """By node name. A second rule with moves of its own is under such as `lock:linked-move`."""
        self._panels: dict[ViewHost, Rect] = {}
        self._framed: set[ViewHost] = set()
        self._focused: ViewHost | None = None
        self.close_up: ViewHost | None = None
        self._laid_out: object = None
        self._untold: deque[tuple[World, list[Event]]] = deque()
        """The moves that are still being played out: the world before each, and what came of it."""
        self.refresh()

    @property
    def game(self) -> Game:
        return self._clock.game

    @property
    def shown(self) -> World:
        """The world as far as the player has seen it: behind the game's while a cascade is played out."""
        return self._untold[0][0] if self._untold else self.game.world

    @property
    def milliseconds(self) -> int:
        return self.game.world.nodes[0].milliseconds + int(self._clock.lag)

    @property
    def focus(self) -> Node | None:
        return self._focused.node if self._focused else None

    @property
    def notes(self) -> dict[str, str]:
        """By board, what the player has marked without a move."""
        notes = {}
        for name, board in self.boards.items():
            with board.guarded(changes=False) as view:
                notes[name] = view.save_notes()
        return {name: text for name, text in notes.items() if text}

    @notes.setter
    def notes(self, notes: dict[str, str]) -> None:
        for name in notes.keys() & self.boards.keys():
            with self.boards[name].guarded() as view:
                view.load_notes(notes[name])

    # Following the game

    def refresh(self, game: Game | None = None) -> None:
        """Show the game, or another in its place, as it is now and with no animation."""
        self._clock.reset(game or self.game)
        self._untold.clear()
        world, old = self.game.world, self.boards
        self._top = next((node for node in world.scene.nodes if node.name == self.only), world.scene.root)
        nodes = sorted(self._top.subtree, key=lambda each: each.index)
        self.boards, self._panels, self._laid_out = {}, {}, None
        self.parts.refresh(nodes)
        for node in nodes:
            for index, rule in enumerate(world.nodes[node.index].rules):
                if not rule.drives:
                    name = f"{node.name}:{rule.type}" if node.name in self.boards else node.name
                    if name in old and old[name].index == index:
                        self.boards[name] = old[name]
                        old[name].refresh(node)
                    else:
                        self.boards[name] = ViewHost(node, index, self._clock, self.look, self.editing)
                    self.boards[name].rest()
        self.close_up = self.close_up if self.close_up in self.boards.values() else None
        self._keep_focus()

    def play(self, move: str) -> bool:
        """Play a move as if the player had made it."""
        if found := self.board_for(move):
            found[0].catch_up()
            self._bring_forward(found[0])
        return self._clock.play(move)

    def record_time(self) -> None:
        """Write down the time since the last move as a `wait`: before a save or a hint."""
        self._clock.record_time()

    def board_for(self, text: str) -> tuple[ViewHost, Move] | None:
        """The board that a move is for, and the move without its node's name."""
        move = Move.parse(text)
        name, _, verb = move.verb.rpartition(".")
        for board in self.boards.values() if move.verb != "wait" and not self.button_for(text) else ():
            verbs = board.view.rule.verbs
            if board.node.name.casefold() == name.casefold() and (verb in verbs or not verbs):
                return board, move._replace(verb=verb)
        return None

    def button_for(self, text: str) -> PartHost | None:
        """The button that a move presses."""
        move = Move.parse(text)
        path, _, verb = move.verb.rpartition(".")
        wanted = ".".join(filter(None, [path, *move.arguments[:1]])).casefold() if verb == "press" else None
        buttons = (
            host for name, host in self.parts.hosts.items() if host.part.press and name.casefold() == wanted
        )
        return next(buttons, None)

    def _hint_at_button(self, host: PartHost, move: Move) -> None:
        self._bring_forward(None)
        self.parts.mark(host)
        owner = host.node.picked_board
        if owner and owner.name in self.boards and move.arguments[1:]:
            with self.boards[owner.name].guarded() as view:
                view.highlight.cells(view.cells_in(move._replace(arguments=move.arguments[1:])))
                view.highlight.pulse()

    def show_hint(self, moves: list[str]) -> None:
        """Mark the first of these that is not a wait, and bring it into sight."""
        for board in self.boards.values():
            with board.guarded() as view:
                view.highlight.clear()
        self.parts.mark(None)
        first = next((move for move in moves if not is_wait(move)), "")
        if host := self.button_for(first):
            self._hint_at_button(host, Move.parse(first))
        elif found := self.board_for(first):
            found[0].catch_up()
            self._bring_forward(found[0])
            with found[0].guarded() as view:
                view.hint_wait = sum(int(move.split()[1]) for move in takewhile(is_wait, moves))
                view.hint(found[1])
                view.highlight.pulse()
                for cell in view.cells_in(found[1])[:1] if not view.fills else ():
                    view.cursor.cell = cell
                    if view.camera.scale < _SMALLEST_HINTED:
                        view.camera.zoom_by(2 * _SMALLEST_HINTED / view.camera.scale)
                    view.camera.reveal(*view.cells.centre(cell), margin=5)

    def _show(self, before: World, events: list[Event]) -> None:
        for event in events:
            for board in self.boards.values():
                if isinstance(event, Changed) and event.node is board.node and event.rule == board.index:
                    board.change(event)
                elif isinstance(event, Dealt) and event.node is board.node:
                    board.redeal()
                elif (
                    isinstance(event, Signalled)
                    and event.signal in _OUTCOMES
                    and event.node in board.node.lineage
                ):
                    board.end(event.signal)
        if any(isinstance(event, Signalled) and event.signal == "played" for event in events):
            self.parts.mark(None)
        self._keep_focus()
        self._untold.append((before, events))
        self._tell()

    def _tell(self) -> None:
        """Pass on the words and sounds of the moves that have been seen. Against a clock nothing is held back."""
        listener, timed = self._clock.listener, self.game.world.scene.is_timed
        while len(self._untold) > (0 if timed else sum(board.suspense for board in self.boards.values())):
            events = self._untold.popleft()[1]
            self.parts.follow(self.shown, events)
            self._lay_out()
            listener.said([event.text for event in events if isinstance(event, Said)])

    # Focus and layout

    def _keep_focus(self) -> None:
        """The focus leaves a board that takes no more moves, for the next one that does."""
        boards = list(self.boards.values())
        start = boards.index(self._focused) if self._focused in boards else 0
        onward = boards[start:] + boards[:start]
        self._focus_on(next((each for each in onward if each.takes_moves), onward[0] if onward else None))

    def _focus_on(self, board: ViewHost | None) -> None:
        left, self._focused = self._focused, board
        if left and board and left is not board and left in self.boards.values():
            board.view.cursor.visible = left.view.cursor.visible
            with left.guarded() as view:
                view.cancel()
        self._lay_out()

    def resize(self, rect: Rect) -> None:
        """Lay the boards out in another rectangle."""
        self.rect = Rect.of(rect)
        self._lay_out()

    def _lay_out(self) -> None:
        boards, parts = list(self.boards.values()), self.parts
        if self.close_up and not (self.close_up.busy or self.close_up.takes_moves):
            self.close_up = None
        # A board that a move has hidden is seen to its end first.
        if any(board.busy and not self._is_shown(board.node) for board in self._panels if board in boards):
            return
        conditions = [host.part.settings.visible for host in parts.hosts.values()]
        conditions += [node.spec.keys.visible for node in self._top.subtree]
        shapes = (
            [(board, board.bounds) for board in boards],
            [(host, host.aspect) for host in parts.hosts.values()],
        )
        wanted = (
            self.rect,
            self._focused,
            self.close_up,
            shapes,
            [parts.shows(each) for each in conditions if each],
        )
        if wanted == self._laid_out:
            return
        self._laid_out = wanted
        self.layout = layout = ScreenLayout(
            self._top, self.rect, boards, parts.hosts, parts.shows, self._focused
        )
        self._panels = dict(layout.boards)
        self._framed = arranged if len(arranged := self._panels.keys() - layout.on_pictures) > 1 else set()
        for board in boards:
            # A hidden board is placed too, since its view must be built to follow the game.
            panel = self._panels.get(board, board.rect if board.rect.width > 1 else self.rect)
            inner = inside(panel, self.rect) if board in self._framed else panel
            board.place(close_up_rect(board, self.rect) if board is self.close_up else inner)
        parts.place(
            self.rect, layout.parts, [panel for board, panel in self._panels.items() if board in self._framed]
        )

    def _is_shown(self, node: Node) -> bool:
        return all(self.parts.shows(each.spec.keys.visible) for each in node.lineage)

    def _bring_forward(self, board: ViewHost | None) -> None:
        """Give a board the focus, and a close-up if it needs one. None ends a close-up."""
        if board is None or board is not self.close_up:
            self.close_up = None
            self._focus_on(board or self._focused)
            if board in self.layout.on_pictures and not self.editing and is_too_small(board, self.rect):
                self.close_up = board
                self._lay_out()

    # Frames

    @property
    def busy(self) -> bool:
        """Whether any picture is still behind the game."""
        return self.parts.busy or any(board.busy for board in self.boards.values())

    @property
    def animating(self) -> bool:
        """Whether the next frame would differ from the last, with no input."""
        return self.parts.animating or any(board.animating for board in self.boards.values())

    def update(self, seconds: float) -> None:
        """Let real time pass, for the game's clock and for the pictures."""
        if not self.editing:
            second = self.milliseconds // 1000
            self._clock.tick(seconds)
            gates = self.game.world.scene.gate_names
            if self.milliseconds // 1000 != second and any(name.endswith("seconds") for name in gates):
                self._clock.record_time()
        self.animate(min(seconds, _LONGEST_FRAME))

    def animate(self, seconds: float) -> None:
        """Let the pictures move on, and the game's clock stand still."""
        for board in self.boards.values():
            if board.animating:
                board.update(seconds * self.look.pace)
        self.parts.update(seconds * self.look.pace)
        self._lay_out()
        if self._untold:
            self._tell()

    def draw(self, backdrop: Hashable = None) -> None:
        """Into the framebuffer that is active, over whatever is there.

        Give any `backdrop` to promise that what lies under the boards is the same as it was the last time
        that this one was given. They then repaint only what has changed.
        """
        if self.close_up:
            self._draw_behind(self.close_up, backdrop)
            self.close_up.draw(True, backdrop and (backdrop, "close-up"))
        else:
            self._draw_in_place(backdrop)
        self.parts.draw_over()

    def _draw_behind(self, close_up: ViewHost, backdrop: Hashable) -> None:
        """The shaded scene is kept as a picture until something in it changes."""
        others = [board for board in self._panels if board is not close_up]
        key = (
            (backdrop, self.rect, close_up, close_up.rect),
            tuple((host, host.version) for host in self.parts.placed),
            tuple((board, id(board.view.state), board.status, board.veil) for board in others),
        )
        is_still = backdrop is not None and not any(board.animating for board in others)
        area = projected((0, 0, 1, 1), self.rect, self.look.pixel_ratio)
        if is_still and self._behind and self._behind.key == key:
            with area:
                self._behind.show()
            return
        self._draw_in_place(backdrop)
        self._close_up_frame.draw(self.rect, close_up)
        with area:
            self._behind = DamageCache.of_viewport(key) if is_still else None

    def _draw_in_place(self, backdrop: Hashable) -> None:
        self.parts.draw(backdrop)
        frames = []
        for board, panel in self._panels.items():
            if board is not self.close_up:
                focused = board is self._focused and not self.editing
                board.draw(focused, self.parts.beneath(panel, backdrop))
                status = "disabled" if board.disabled and board.status == "playing" else board.status
                frames.append(BoardFrame(panel, board.title, focused, status, board in self._framed))
        self._frames.draw(self.rect, frames)
