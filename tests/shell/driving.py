"""The whole game in the tests' window, worked by the events that a window sends, on a clock of its own."""

from itertools import pairwise

import arcade

from puzzlet.definition.theme import load_theme
from puzzlet.engine.step import is_wait
from puzzlet.stage.shell.app import Shell
from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.shell.services import PlayOptions
from puzzlet.stage.strings import tr
from tests.support.stage import clicks_for
from tests.support.window import WINDOW, shared_window, wait_for


def resize(window, size):
    if window.size != size:
        window.set_size(*size)
        wait_for(lambda: window.dispatch_events() or window.get_framebuffer_size() == size)
        window.flip()  # The driver takes the new size at the next swap.


class Player:
    def __init__(self, path, size=WINDOW, theme=None, **options):
        self.window = shared_window()
        resize(self.window, size)
        self.shell = Shell(
            self.window, Library(path), PlayOptions(theme=theme and load_theme(theme), **options)
        )
        self.ui, self.heard, self.has_quit, self.closed = self.shell.ui, [], False, False
        self.shell.sounds.play = lambda name, pitch=0: self.heard.append(name)
        self.shell.quit = lambda: setattr(self, "has_quit", True)
        self.ready()

    def close(self):
        if not self.closed:
            self.closed = True
            self.shell.close()
            tr.use("en")

    @property
    def game(self):
        return self.shell.screen.session.game

    @property
    def moves(self):
        return [move for move in self.game.history if not is_wait(move)]

    @property
    def page(self):
        return type(self.shell.front).__name__

    @property
    def words(self):
        """Everything that can be read in front, joined by blanks."""
        self.frame()
        return " ".join(each.text for each in self.ui.written)

    def frame(self, seconds=0):
        """Returns whether there was anything to draw."""
        if wanted := self.shell.update(seconds):
            self.shell.draw()
        return wanted

    def until(self, condition, step=0):
        def holds():
            self.frame(step)
            return condition()

        return wait_for(holds)

    def ready(self):
        """Wait for a level that is being dealt."""
        self.until(lambda: not getattr(getattr(self.shell.screen, "loader", None), "dealing", None))

    def rest(self):
        """Let the interface come to rest, with its thumbnails, while the game's clock stands still."""
        for _ in range(2):
            self.ui.now += 0.5
            self.ui.stale = True
            self.frame()
        self.until(lambda: not self.shell.thumbnails.wanted)
        self.ui.now += 0.3
        self.frame()

    def finish(self):
        """Let the board's animations run, up to the result."""
        board = self.shell.screen.board
        for _ in range(2000):
            if not board.busy:
                break
            board.animate(0.1)
        for _ in range(3):
            self.frame()
            self.ui.now += 1.5
        self.frame()

    def keys(self, *names):
        for name in names:
            *held, key = name.upper().split("+")
            modifiers = sum(getattr(arcade.key, f"MOD_{each}") for each in held)
            self.shell.on_key_press(getattr(arcade.key, key), modifiers)
            self.ready()

    def drag(self, points, secondary=False):
        button = arcade.MOUSE_BUTTON_RIGHT if secondary else arcade.MOUSE_BUTTON_LEFT
        self.shell.on_mouse_motion(*points[0], 0, 0)
        self.shell.on_mouse_press(*points[0], button, 0)
        for (from_x, from_y), (x, y) in pairwise(points):
            self.shell.on_mouse_drag(x, y, x - from_x, y - from_y, button, 0)
        self.shell.on_mouse_release(*points[-1], button, 0)

    def where(self, control):
        self.frame()
        x, y = self.ui.targets[control].box.centre
        return x * self.ui.scale, self.window.height - y * self.ui.scale

    def click(self, *controls):
        for control in controls:
            self.drag([self.where(control)])
            self.ready()

    def open(self, level):
        self.shell.play(next(entry for entry in self.shell.library.entries if level in entry.id))
        self.ready()

    def gesture(self, text):
        """The points that the mouse passes for a move, and whether it holds the other button."""
        board, move = self.shell.screen.board.board_for(text)
        board.catch_up()
        gesture = board.view.gesture(move)
        return [board.view.camera.to_screen(*point) for point in gesture.points], gesture.secondary

    def perform(self, *moves):
        """Play by mouse, and let the clock run for each wait."""
        scene = self.shell.screen.board
        for move in moves:
            if self.shell.screen.guide.is_waiting:
                self.click("ready")
            if is_wait(move):
                self.shell.update(int(move.split()[1]) / 1000)
                continue
            for points, secondary in clicks_for(scene, move):
                self.drag(points, secondary)
        self.frame()

    def picture(self):
        self.shell.draw()
        return arcade.get_image().convert("RGB")
