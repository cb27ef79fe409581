"""Questions for a running game. The same code runs in the page and on the desktop, so answers can be compared."""

import gc
import warnings
import zlib
from functools import cache

from puzzlet.analysis.hints import hint
from puzzlet.engine.puzzle import load
from puzzlet.plugin import Chance
from puzzlet.stage.boards.snapshot import Offscreen
from puzzlet.stage.shell.app import Shell
from puzzlet.stage.shell.level_index import Library

SEED = 7


@cache
def page_shell():
    return next(each for each in gc.get_objects() if isinstance(each, Shell))


@cache
def _libraries(first):
    return {"": first} | {folder.name: Library(folder) for folder in first.other_games}


def levels(shell):
    """Each level of the game and of those that come with it, as its game's folder and its id."""
    return [
        [game, each.id]
        for game, library in _libraries(shell.first_library).items()
        for each in library.entries
    ]


def entry(shell, game, level):
    return next(each for each in _libraries(shell.first_library)[game].entries if each.id == level)


def replay(shell, game, level):
    """Play its solution, and on another deal moves picked by chance."""
    puzzle, chance = load(entry(shell, game, level).level), Chance.named(level)
    solved, other = puzzle.start(), puzzle.start(SEED)
    for move in solved.world.scene.root.spec.solution:
        solved.play(str(move))
    for _ in range(12):
        if other.status == "playing" and other.world.scene.is_timed:
            other.play(f"wait {chance.between(300, 1500)}")
        if other.status == "playing" and (moves := list(other.world.moves())):
            other.play(chance.pick(moves))
    return [[each.status, each.facts, each.board, each.history] for each in (solved, other)]


def hinted(shell, game, level):
    """The verdict of a hasty hint, whose moves are then played. An integer's overflow is an error."""
    started = load(entry(shell, game, level).level).start()
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        found = hint(started.puzzle, started.record(), 0.15)
    for move in found.moves:
        started.play(move)
    return found.verdict if found.moves else "no move"


def open_level(shell, game, level):
    """Open it at its board, whether it is unlocked or not."""
    library = _libraries(shell.first_library)[game]
    if shell.library is not library:
        shell.use_library(library)
    shell.seed = SEED
    shell.play(entry(shell, game, level))


def reach_board(shell):
    """Answer any choices, and pass over a story and a lesson. Returns whether the board is there yet."""
    shell.update(0)
    if type(shell.front).__name__ == "Choices":
        shell.close_dialog()
        shell.screen.loader._start({})
    while shell.dialogs:
        shell.front.back()
    if not shell.screen.board:
        return False
    shell.screen.guide.lesson.skip()
    shell.screen.guide.speech.clear()
    shell.notices.shown.clear()
    return True


def first_picture(shell):
    """The screen as it is once the level has come in, deflated."""
    shell.ui.now += 5
    shell.screen.board.animate(5)
    shell.ui.stale = True
    size = shell.window.get_framebuffer_size()
    return zlib.compress(Offscreen(size).capture(shell.draw)[..., :3].tobytes(), 1).hex()


def state(shell):
    """What is in front, and how the game on the screen stands."""
    session = getattr(shell.screen, "session", None)
    game = session and session.game
    return {
        "page": type(shell.front).__name__,
        "words": " ".join(each.text for each in shell.ui.written),
        "error": str(shell.notices.error or ""),
        "size": shell.window.size,
        "targets": list(map(str, shell.ui.targets)),
        "stars": sum(shell.progress.result(each.id).stars for each in shell.library.entries),
        "status": game and game.status,
        "moves": game and [move for move in game.history if not move.startswith("wait")],
        "busy": bool(shell.screen.board and shell.screen.board.busy),
    }


def where(shell, control):
    """A control's centre, in CSS pixels."""
    scale = shell.window.width / shell.ui.area.width
    return [scale * each for each in shell.ui.targets[control].box.centre]


def gesture(shell, text):
    """The points that make a move, in CSS pixels, and whether it takes the other button."""
    board, move = shell.screen.board.board_for(text)
    board.catch_up()
    made = board.view.gesture(move)
    points = (board.view.camera.to_screen(*point) for point in made.points)
    return [[float(x), float(shell.window.height - y)] for x, y in points], made.secondary
