"""Sokoban's usual notation, for one level or a collection."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from puzzlet.plugin import HOLE, write_map
from puzzlet.source import as_text
from puzzlet_rules.pattern_rewrite.language.cells import Scope
from puzzlet_rules.pattern_rewrite.language.parser import Parser
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_tools.formats import ExportBoard, ImportText
from puzzlet_tools.formats.xsb_text import Drawing, split

RULE = PatternRewrite.type
BETWEEN = "\n\n"

_TOKENS = {"#": "W", " ": "_", ".": "x", "$": "C", "*": "C+x", "@": "P", "+": "P+x"}
_Spot = tuple[int, int]


def read(source: ImportText) -> dict[str, Any]:
    """A puzzle or, for a collection, a game whose `defaults` hold the rules."""
    drawings, about = split(source)
    sokoban: dict[str, Any] = yaml.safe_load(PatternRewrite.templates["sokoban"])
    rule = {key: value for key, value in sokoban["rules"][0].items() if key != "board"}
    boards = [_board(source, drawing) for drawing in drawings]
    if len(boards) == 1:
        return sokoban | _heading(drawings[0].notes) | {"rules": [rule | {"board": boards[0]}]}
    levels = [
        {"title": f"Level {number}", **_heading(drawing.notes), "rules": [{"type": RULE, "board": board}]}
        for number, (drawing, board) in enumerate(zip(drawings, boards, strict=True), 1)
    ]
    defaults = {key: value for key, value in sokoban.items() if key != "title"} | {"rules": [rule]}
    return {"title": "Sokoban", **_heading(about), "defaults": defaults, "chapters": [{"levels": levels}]}


def _heading(notes: dict[str, str]) -> dict[str, str]:
    credit = f"By {notes['author']}." if "author" in notes else ""
    description = " ".join(filter(None, [notes.get("comment"), credit]))
    return {key: text for key, text in (("title", notes.get("title")), ("description", description)) if text}


def _beside(spot: _Spot) -> list[_Spot]:
    x, y = spot
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def _room(signs: dict[_Spot, str], start: _Spot) -> set[_Spot]:
    """The floor that the keeper could reach if there were no crates."""
    found, waiting = {start}, [start]
    while waiting:
        onward = [
            spot for spot in _beside(waiting.pop()) if signs.get(spot, "#") != "#" and spot not in found
        ]
        found.update(onward)
        waiting += onward
    return found


def _board(source: ImportText, drawing: Drawing) -> str:
    signs = {(x, y): sign for y, row in enumerate(drawing.rows) for x, sign in enumerate(row)}
    keepers, crates, goals = (
        [spot for spot, sign in signs.items() if sign in of] for of in ("@+", "$*", ".*+")
    )
    if len(keepers) != 1:
        message = f"A level has one `@` or `+`, and this has {len(keepers)}."
        cure = " Leave an empty line between levels." if keepers else " An empty line ends a level."
        raise source.fault(drawing.offset(*keepers[1]) if keepers else drawing.offset(0, 0), message + cure)
    if not 0 < len(crates) <= len(goals):
        message = f"A level needs a crate, and a goal for each. This has {len(crates)} crates and {len(goals)} goals."
        raise source.fault(drawing.offset(0, 0), message)
    room = _room(signs, keepers[0])
    if gaps := sorted((y, x) for x, y in room if not all(spot in signs for spot in _beside((x, y)))):
        message = (
            "The wall is open here. If blanks were lost at the start of a row, put them back, or write `-`."
        )
        raise source.fault(drawing.offset(*gaps[0][::-1]), message)
    kept = {spot: _TOKENS[sign] for spot, sign in signs.items() if sign != " " or spot in room}
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*kept, strict=True))
    return write_map([kept.get((x, y), HOLE) for y in rows for x in columns], len(columns))


class _Roles(NamedTuple):
    keeper: int
    crate: int
    goal: int


def _roles(board: ExportBoard, rule: PatternRewrite) -> _Roles:
    """Which things are the keeper, the crate and the goal, whatever the level calls them."""
    win = "".join(str(board.spec.keys.win).split())
    for name, (crate, goal) in rule.fact_table.tallies.items():
        count = f"count.{name.split('.')[1]}"
        if crate != goal and win in (f"{name}=={count}", f"{name}>={count}", f"{count}=={name}"):
            return _Roles(rule.book.steered, crate, goal)
    board.refuse("this goal: its game is won by `on.C.x == count.C`", "win")
    return _Roles(0, 0, 0)


def _is_sokoban(rule: PatternRewrite, roles: _Roles) -> bool:
    book, (verb, *others) = rule.book, rule.book.verbs
    if others or len(book.in_play) != 2 or len(verb.directions) != 4 or verb.takes_cell or verb.far:
        return False
    if roles.keeper.bit_count() != 1 or roles.crate.bit_count() != 1 or rule.things.joined:
        return False
    if roles.keeper == roles.crate or (roles.keeper | roles.crate) & ~rule.things.main:
        return False
    keeper, crate = map(rule.things.write, roles[:2])
    lines = f"{keeper} _ -> _ {keeper}", f"{keeper} {crate} _ -> _ {keeper} {crate}"
    parser, scope = Parser(rule.things, rule.directions), Scope(False, True, True, True)
    wanted = [parser.parse(as_text(line), scope) for line in lines]
    found, expected = (
        {
            (each.mode, each.directions, each.turns, each.edges, (*each.terms,), (*each.results,))
            for each in side
        }
        for side in (verb.first, wanted)
    )
    return found == expected


def _signs(board: ExportBoard, rule: PatternRewrite, roles: _Roles) -> Iterator[tuple[_Spot, str]]:
    for cell in board.grid.cells:
        held = board.state.cells[cell]
        pair = (
            "@+"
            if held & roles.keeper
            else "$*"
            if held & roles.crate
            else "##"
            if held & rule.things.main
            else " ."
        )
        yield (cell % board.grid.columns, cell // board.grid.columns), pair[bool(held & roles.goal)]


def write(board: ExportBoard) -> str:
    """The level, with a wall wherever its floor meets a hole or the edge, and then its title."""
    rule = board.rule
    assert isinstance(rule, PatternRewrite)
    board.need_grid(("square",), holes=True)
    roles = _roles(board, rule)
    board.check()
    board.need_goal(str(board.spec.keys.win).strip("() \n"))
    if not _is_sokoban(rule, roles):
        board.refuse_setting("these rules: its game has only `P _ -> _ P` and `P C _ -> _ P C`", "moves")
    board.check()
    signs = dict(_signs(board, rule, roles))
    keepers = [spot for spot, sign in signs.items() if sign in "@+"]
    if len(keepers) != 1:
        board.refuse_setting(f"{len(keepers)} keepers: its game has one", "board")
    board.check()
    rim = {spot for floor in _room(signs, keepers[0]) for spot in _beside(floor)} - signs.keys()
    corners = {(x, y) for x, _ in rim for _, y in rim if sum(each in rim for each in _beside((x, y))) > 1}
    signs = dict.fromkeys(rim | corners, "#") | signs
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*signs, strict=True))
    lines = ["".join(signs.get((x, y), " ") for x in columns).rstrip() for y in rows]
    title = re.sub(r"\s+", " ", board.spec.keys.title).strip()
    return "\n".join(lines + [f"Title: {title}"] * bool(title))
