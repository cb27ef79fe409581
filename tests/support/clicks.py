"""How the mouse plays a move in a scene. This also runs in a browser."""

from puzzlet.stage.boards.close_up import is_too_small


def clicks_for(scene, move):
    """The gestures that play a move, each worked out once the one before it has been made."""
    button, found = scene.button_for(move), scene.board_for(move)
    board = found[0] if found else None
    while (button or scene.parts.hosts) and scene.busy:
        scene.animate(0.1)
    if scene.close_up not in (None, board):
        yield [(scene.rect.left + 1, scene.rect.top - 1)], False
    if button:
        yield [(button.rect.x, button.rect.y)], False
        if board := scene.buttons.picked_board:
            view = board.view
            yield [view.camera.to_screen(*view.cells.centre(view.grid.cell(move.split()[-1])))], False
        return
    if board in scene.layout.on_pictures:
        if scene.close_up is None and is_too_small(board, scene.rect):
            yield [(board.rect.x, board.rect.y)], False
    elif scene.focus is not board.node:
        yield [(board.rect.x, board.rect.top + 2)], False
    board.catch_up()
    gesture = board.view.gesture(found[1])
    yield [board.view.camera.to_screen(*point) for point in gesture.points], gesture.secondary
