"""Showing one round of clearing."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from puzzlet.stage.kit import Point, Rgba, View, shade, tr
from puzzlet_rules.match_cascade.effects import (
    Blast,
    Cleared,
    Combo,
)
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece, State
from puzzlet_rules.match_cascade.view.effects import FLIGHT_SECONDS, POP_SECONDS, Flourishes
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

Script = Iterator[float]
"""It yields the seconds to let pass before it goes on. 0 is until the next frame."""

_COMBO_SECONDS = 0.28
_BLAST_SECONDS = 0.13
_MOST_TURNS = 14

Item = TypeVar("Item")


def _in_turns(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """One at a time or, where that would take more turns than this, several."""
    size = max(1, math.ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]


class Rounds:
    """The rounds of one move after another."""

    def __init__(self, view: View[MatchCascade, State], board: BoardSprites, flourishes: Flourishes) -> None:
        self._view, self._board, self._tweens, self.flourishes = view, board, view.tweens, flourishes
        self.combos = 0
        """How many of the present move's combos have been shown."""

    def _middle(self, cells: Sequence[int]) -> Point:
        """Where words about these cells go: among them, and clear of the board's sides."""
        x, y = self._view.cells.centres[list(cells)].mean(axis=0)
        left, _, right, _ = self._view.cells.bounds()
        margin = min(0.8 * self._board.pitch, (right - left) / 2)
        return min(max(x, left + margin), right - margin), y

    def play(self, stage: Cleared) -> Script:
        """Combos, then blasts, then hits, and last what they leave."""
        view, board, dragged = self._view, self._board, self._view.rule.settings.input == "drag"
        board.sync(stage.before)
        worn: dict[int, list[str]] = {}
        for cell, name in stage.worn:
            worn.setdefault(cell, []).append(name)
        unhit = set(stage.hit)

        def strike(cell: int, into: Point | None = None) -> None:
            if cell in unhit:
                unhit.remove(cell)
                self._hit(cell, stage.state)
            else:
                self._strike(stage.state, worn, cell, into)

        for combos in _in_turns(stage.combos, _MOST_TURNS if dragged else 1):
            self.combos += len(combos)
            view.host.sound("match", (self.combos if dragged else stage.chain) - 1)
            for combo in combos:
                for cell in combo.cells:
                    strike(cell, None if combo.made is None else board.centre(combo.made))
            if dragged:
                self._count(combos[-1])
                yield _COMBO_SECONDS
        for cell in stage.chosen:
            self.flourishes.flash(board.centre(cell), view.look.colors.star, 1.3)
        for cell in set(stage.chosen) - {blast.cell for blast in stage.blasts}:
            strike(cell)
        if stage.chosen:
            view.host.sound("hit")
        yield from self._set_off(stage.blasts, strike)
        for cell in stage.hit:
            strike(cell)
        struck = [*stage.chosen, *(cell for combo in stage.combos for cell in combo.cells)]
        struck += [cell for blast in stage.blasts for cell in (blast.cell, *blast.cells)]
        if not dragged:
            self._score(stage, struck)
        if stage.blasts or stage.chosen or not dragged:
            yield POP_SECONDS
        yield from board.paint_ahead(stage.state)
        self._show_what_is_left(stage, struck)

    def _show_what_is_left(self, stage: Cleared, struck: list[int]) -> None:
        """New specials, what blockers have made or left, and covers that have spread."""
        board, rule = self._board, self._view.rule
        changed = {*board.changed(stage.state), *struck}
        board.sync(stage.state, also=[*struck, *stage.hit])
        for cell in sorted(changed):
            piece, was = board.piece(cell), rule.piece(stage.before, cell)
            is_same = (
                piece
                and was
                and (
                    piece.blocker == was.blocker
                    if piece.blocker
                    else cell not in struck and piece[:2] == was[:2]
                )
            )
            if piece and not is_same:
                self.flourishes.appear(board.sprite(cell), board.pictures.colour(piece))
            for name in rule.covers(stage.state, cell).keys() - rule.covers(stage.before, cell).keys():
                self.flourishes.splinter(cell, board.pictures.colours[name], 4)
                self._view.host.collect(f"bare.{name}", board.centre(cell))

    def _count(self, combo: Combo) -> None:
        colour, size = (
            shade(self._board.pictures.colours[combo.kind], 0.6),
            0.23 + 0.008 * min(self.combos, 10),
        )
        self._view.particles.word(
            tr("Combo {count}", count=self.combos), self._middle(combo.cells), colour, size, 1.2
        )

    def _score(self, stage: Cleared, struck: list[int]) -> None:
        words = [tr("Chain {count}", count=stage.chain)] * (stage.chain > 1)
        words += [f"+{stage.points}"] * self._view.host.shows("points")
        if stage.points and words:
            colour = shade(self._view.look.colors.star, 0.5)
            self._view.particles.word("  ".join(words), self._middle(struck), colour, 0.42)

    def _set_off(self, blasts: Sequence[Blast], strike: Callable[[int], None]) -> Script:
        """One after another, but homing specials fly together unless one sets the next off."""
        in_flight: set[int] = set()
        for turn in _in_turns(blasts, _MOST_TURNS):
            if any(blast.cell in in_flight for blast in turn):
                in_flight.clear()
                yield FLIGHT_SECONDS
            for blast in turn:
                piece = self._board.piece(blast.cell) or Piece("?")
                colour, centre = self._board.pictures.colour(piece), self._board.centre
                targets = set(blast.cells if blast.clears == "homing" else [blast.origin]) - {blast.cell}
                strike(blast.cell)
                if not targets or self._view.look.reduced_motion:
                    self._explode(blast, colour, strike)
                    continue
                self._view.host.sound("power")
                for cell in sorted(targets):
                    self.flourishes.fly(
                        self._board.pictures.piece(piece), centre(blast.cell), centre(cell), colour
                    )
                self._tweens.after(FLIGHT_SECONDS, partial(self._explode, blast, colour, strike))
                in_flight.update(blast.cells)
            yield _BLAST_SECONDS
        if in_flight:
            yield FLIGHT_SECONDS + 0.05

    def _explode(self, blast: Blast, colour: Rgba, strike: Callable[[int], None]) -> None:
        self._view.host.sound("blast")
        self.flourishes.blast(blast, colour)
        for cell in blast.cells:
            distance = math.dist(self._board.centre(blast.origin), self._board.centre(cell))
            self._tweens.after(min(0.025 * distance, _BLAST_SECONDS), partial(strike, cell))

    def _strike(self, after: State, worn: dict[int, list[str]], cell: int, into: Point | None = None) -> None:
        board, piece = self._board, self._board.piece(cell)
        for name in worn.pop(cell, ()):
            self.flourishes.splinter(cell, board.pictures.colours[name], 5)
            self.flourishes.send_to_goal(cell, name)
            board.refresh_covers(cell, after)
        if piece and piece.kind and (sprite := board.take(cell)):
            self.flourishes.pop(sprite, board.pictures.colour(piece), into)
            self.flourishes.send_to_goal(cell, piece.kind, piece.special, "total")

    def _hit(self, cell: int, after: State) -> None:
        board, piece, left = self._board, self._board.piece(cell), self._view.rule.piece(after, cell)
        assert piece and board.shown
        stands = left is not None and left.blocker == piece.blocker and left.hits < piece.hits
        self._view.host.sound("hit")
        for part in board.body(cell, board.shown):
            self.flourishes.splinter(part, board.pictures.colour(piece), 4 if stands else 10)
        if stands:
            board.refresh(cell, after)
            self.flourishes.shake(cell)
        elif sprite := board.take(cell):
            self.flourishes.pop(sprite, board.pictures.colour(piece))
            self.flourishes.send_to_goal(cell, piece.blocker)
