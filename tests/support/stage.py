"""A scene view with no shell around it, played by the events that a window would send."""

from itertools import pairwise

import arcade
from PIL import Image, ImageChops

from puzzlet.analysis.bots import Bot
from puzzlet.analysis.solve import solve
from puzzlet.definition.theme import load_theme
from puzzlet.engine.step import is_wait
from puzzlet.plugin import Chance
from puzzlet.stage.boards import Listener, SceneView
from puzzlet.stage.boards.snapshot import Offscreen
from puzzlet.stage.kit import Look
from puzzlet.stage.web.touch import Touches
from tests.support.clicks import clicks_for
from tests.support.window import WINDOW, shared_window


def fingers_on(scene):
    return Touches(lambda event, *arguments: getattr(scene, event)(*arguments))


def line_of(puzzle, seed=None):
    """A winning line or, where there is no winning, a bot's first moves."""
    game = puzzle.start(seed)
    if puzzle.spec.win:
        return solve(puzzle, 120, seed, proving=0).moves
    bot = Bot(game.world, "greedy", Chance(1))
    while game.status == "playing" and game.facts["moves"] < 12:
        game.play("\n".join(bot.choose(game.world)))
    return game.history


def difference(first, second):
    """The most by which any pixel of two pictures differs, out of 255."""
    return max(high for _, high in ImageChops.difference(first, second).getextrema())


class Stage(Listener):
    """A fault in a script or a view is raised, unless `faults` is a list to collect them in."""

    def __init__(self, puzzle, seed=None, size=WINDOW, theme="dark", look=None, faults=None, **options):
        self.window = shared_window()
        self.game, self.size, self.look = puzzle.start(seed), size, look or Look(load_theme(theme))
        self.sounds, self.refusals, self.faults = [], [], faults
        self.scene = SceneView(self.game, arcade.LBWH(0, 0, *size), self.look, self, **options)
        self._canvas = Offscreen(tuple(round(side * self.look.pixel_ratio) for side in size))

    def refused(self, move, error):
        self.refusals.append(str(error))

    def failed(self, error):
        if self.faults is None:
            raise error
        self.faults.append(str(error))

    def sound(self, name, pitch):
        self.sounds.append(name)

    @property
    def view(self):
        """The first board's."""
        return next(iter(self.scene.boards.values())).view

    @property
    def moves(self):
        return [move for move in self.game.history if not is_wait(move)]

    def where(self, cell, board=None):
        view = self.view if board is None else self.scene.boards[board].view
        return view.camera.to_screen(*view.cells.centre(view.grid.cell(cell)))

    def drag(self, points, secondary=False, modifiers=0):
        button = arcade.MOUSE_BUTTON_RIGHT if secondary else arcade.MOUSE_BUTTON_LEFT
        self.scene.on_mouse_motion(*points[0], 0, 0)
        self.scene.on_mouse_press(*points[0], button, modifiers)
        for (from_x, from_y), (x, y) in pairwise(points):
            self.scene.on_mouse_drag(x, y, x - from_x, y - from_y, button, modifiers)
        self.scene.on_mouse_release(*points[-1], button, modifiers)

    def click(self, cell, secondary=False, board=None):
        self.drag([self.where(cell, board)], secondary)

    def keys(self, *names):
        """pyglet's names, such as `left`, `space` and `shift+space`."""
        for name in names:
            *held, key = name.upper().split("+")
            modifiers = sum(getattr(arcade.key, f"MOD_{each}") for each in held)
            self.scene.on_key_press(getattr(arcade.key, f"KEY_{key}" if key.isdigit() else key), modifiers)

    def gesture(self, text):
        """The window's points that the mouse passes for a move, and whether it holds the other button."""
        board, move = self.scene.board_for(text)
        board.catch_up()
        gesture = board.view.gesture(move)
        return [board.view.camera.to_screen(*point) for point in gesture.points], gesture.secondary

    def perform(self, moves):
        """Play by mouse, and let the clock run for each wait. No animation is waited for."""
        for move in moves:
            if is_wait(move):
                self.scene.update(int(move.split()[1]) / 1000)
                continue
            for points, secondary in clicks_for(self.scene, move):
                self.drag(points, secondary)

    def settle(self, step=1 / 20, wholly=False):
        """Let animations run to their end, while the game's clock stands still."""
        for _ in range(round(120 / step)):
            if not (self.scene.animating if wholly else self.scene.busy):
                return
            self.scene.animate(step)
        raise AssertionError("The animation never ends.")

    def picture(self, *, afresh=False, backdrop="plain"):
        """Drawn as in play, where only what has changed is repainted, or else `afresh`."""
        pixels = self._canvas.capture(
            lambda: self.scene.draw(None if afresh else backdrop), self.look.colors.background
        )
        return Image.fromarray(pixels).convert("RGB")
