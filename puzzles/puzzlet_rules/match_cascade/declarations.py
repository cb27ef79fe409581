"""The component's moves, facts, signals and methods."""

from puzzlet.plugin import CELL, Fact, Method, Signal

KIND, SHAPE, WHERE, TOKEN, COVER = "kind", "shape", "where", "token", "cover"
"""Vocabularies that `MatchCascade.spell` knows."""

VERBS = {
    "drag": "`drag C4 D4 D5`: the piece on C4 changes places with each cell of the path in turn.",
    "swap": "`swap C4 C5`: neighbours change places. It is refused if nothing matches.",
    "tap": "`tap C4`: the touching group of that kind clears.",
}
FACTS = {
    "combos": Fact(
        int,
        "Combos",
        "Combos so far. Cleared pieces of one kind that touch are one combo.",
        to_reach="Make {amount} combos",
    ),
    "last_combos": Fact(
        int, "Combos in one move", "The combos of the last move.", to_reach="Make {amount} combos in one move"
    ),
    "chain": Fact(
        int, "Chain", "The rounds of clearing in the last move.", to_reach="Make a chain of {amount}"
    ),
    "points": Fact(
        int, "Points", "10 for each piece cleared, times its round.", to_reach="Score {amount} points"
    ),
    "cleared.total": Fact(
        int, "Pieces cleared", "Pieces of every kind cleared so far.", to_reach="Clear {amount} pieces"
    ),
    "cleared.*": Fact(
        int, "Cleared", "By name: pieces of a kind, blockers, layers of a cover, or specials that went off."
    ),
    "remaining.pieces": Fact(
        int, "Pieces left", "Pieces of every kind on the board, without blockers.", to_empty="Clear the board"
    ),
    "remaining.*": Fact(
        int, "Left", "By name: pieces of a kind, blockers or layers of a cover on the board."
    ),
    "bare.*": Fact(int, "Bare", "By the name of a cover that spreads: the cells without it.", hideable=True),
    "fuses_ended": Fact(
        int, "Fuses run out", "Fuses that have run out, where a special has one.", hideable=True
    ),
    "piece.*": Fact(
        str,
        "Piece",
        "By cell: its token, such as `R`, `R:striped`, `crate` or `_`.",
        hideable=True,
        members=CELL,
    ),
}
SIGNALS = {
    "matched": Signal(
        "A combo has cleared. `chain` is its round, counted from 1. `cell` is where it was played, or else its "
        "middle. `shape` is the first that fits of `row`, `column`, `cross`, `line5`, `corner`, `line4`, "
        "`square`, `line3` and `other`.",
        {"kind": KIND, "count": int, "chain": int, "cell": CELL, "shape": SHAPE},
        hideable=("cell", "shape"),
    ),
    "settled": Signal("The board has come to rest after a move."),
    "fuse_ended": Signal("A special's fuse has run out.", {"cell": CELL}, hideable=("cell",)),
}
METHODS = {
    "put": Method(
        "Replace pieces with a token. `?:striped` keeps the kind. `where` is a cell, a rectangle, the name of a "
        "kind, blocker, cover or special, or `pieces`. With `count`, that many of them are picked by chance.",
        {"where": WHERE, "token": TOKEN, "count": int},
        optional=1,
    ),
    "cover": Method(
        "Give cells this many layers of a cover. `where` and `count` are as for `put`.",
        {"where": WHERE, "name": COVER, "layers": int, "count": int},
        optional=1,
    ),
    "clear": Method(
        "Clear cells as a blast does, and let the board settle. `where` and `count` are as for `put`.",
        {"where": WHERE, "count": int},
        optional=1,
    ),
    "convert": Method(
        "Turn every piece of one kind into another. Matches that this makes wait for the next move.",
        {"kind": KIND, "to": KIND},
    ),
    "shuffle": Method("Mix the pieces that can move, so that there is a legal move and no match."),
}
TEMPLATE = """\
title: Harvest
description: Swap neighbours to line up three of a kind.
grid: {type: square, size: [7, 7]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area, times: 2}
      rainbow: {from: line5, clears: kind, kindless: true}
win: cleared.R >= 30
lose: moves >= 15
score: points
"""
