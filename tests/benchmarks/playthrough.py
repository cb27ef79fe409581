"""Playing a level by mouse, one event a frame. The same code runs on the desktop and in the page."""

from itertools import pairwise

from puzzlet.engine.step import is_wait
from puzzlet.stage.platform.key import MOUSE_LEFT, MOUSE_RIGHT
from tests.support.clicks import clicks_for

FRAME = 1 / 60
FIRST_FRAMES, FRAMES_A_MOVE, FRAMES_A_CASCADE, FRAMES_OF_AN_ENDING = 24, 12, 60, 50


def enter(shell, game, level):
    """Yields until the level is open, past any choices, story and lesson."""
    first, shell.seed = shell.first_library, 0
    library = next((first.other_game(each) for each in first.other_games if each.name == game), first)
    if library.folder != shell.library.folder:
        shell.use_library(library)
    shell.play(next(entry for entry in shell.library.entries if entry.id == level))
    while shell.dialogs or not shell.screen.board:
        yield
        if type(shell.front).__name__ == "Choices" and "start" in shell.ui.targets:
            shell.ui.targets["start"].action()
        elif type(shell.front).__name__ == "Story":
            shell.front.back()
    shell.screen.guide.lesson.skip()
    for _ in range(3):
        shell.ui.now += 0.5
        yield


def gesture(shell, points, secondary=False):
    """Yields after each of its events."""
    button = MOUSE_RIGHT if secondary else MOUSE_LEFT
    yield shell.on_mouse_motion(*points[0], 0, 0)
    yield shell.on_mouse_press(*points[0], button, 0)
    for (from_x, from_y), (x, y) in pairwise(points):
        yield shell.on_mouse_drag(x, y, x - from_x, y - from_y, button, 0)
    yield shell.on_mouse_release(*points[-1], button, 0)


def _move(shell, move):
    scene = shell.screen.board
    while shell.screen.guide.is_waiting:
        yield "ready" in shell.ui.targets and shell.ui.targets["ready"].action()
    if is_wait(move):
        scene.play(move)
        return
    if scene.game.history and is_wait(scene.game.history[-1]) and scene.game.world.scene.is_timed:
        scene.play(move)  # A click's frames would make it late.
        yield from range(FRAMES_A_MOVE)
        return
    while scene.parts.hosts and scene.busy:  # Otherwise `clicks_for` would run it all in one frame.
        yield
    for points, secondary in clicks_for(scene, move):
        yield from gesture(shell, points, secondary)
    yield from range(FRAMES_A_MOVE - 1)


def frames(shell, game, level, moves):
    """Yields before each frame: `opening`, `play`, `skip` or `ending`.

    The first moves are played without a pause, and any cascade is followed. The middle of the line is skipped.
    Then comes the last move, and what follows it.
    """
    yield from ("opening" for _ in enter(shell, game, level))
    scene, count, moves = shell.screen.board, 0, list(moves)
    while moves[1:] and count < FIRST_FRAMES:
        for _ in _move(shell, moves.pop(0)):
            count += 1
            yield "play"
    yield from ("play" for _ in range(FRAMES_A_CASCADE) if scene.busy)
    if moves[1:]:
        scene.game.play("\n".join(moves[:-1]))
        scene.refresh()
        shell.ui.stale, moves = True, moves[-1:]
        yield "skip"
    if len(moves) == 1:
        yield from ("ending" for _ in _move(shell, moves[0]))
        while scene.game.status != "playing" and not shell.screen.result:
            yield "ending"
        yield from ["ending"] * FRAMES_OF_AN_ENDING
