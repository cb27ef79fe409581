"""The component's moves, facts, signals and methods."""

from puzzlet.plugin import Fact, Method, Signal

KIND = "kind"

VERBS = {
    "drag": "`drag C4 D4 D5`: the piece on C4 changes places with each cell of the path in turn.",
    "swap": "`swap C4 C5`: neighbours change places. It is refused if nothing matches.",
    "tap": "`tap C4`: the touching group of that kind clears.",
}
FACTS = {
    "combos": Fact(int, "Combos", "Combos so far. Cleared pieces of one kind that touch are one combo."),
    "last_combos": Fact(int, "Combos in one move", "The combos of the last move."),
    "chain": Fact(int, "Chain", "The rounds of clearing in the last move."),
    "points": Fact(int, "Points", "10 for each piece cleared, times its round."),
    "cleared.total": Fact(int, "Pieces cleared", "Pieces of every kind cleared so far."),
    "cleared.*": Fact(
        int, "Cleared", "By name: pieces of a kind, blockers, layers of a cover, or specials that went off."
    ),
    "remaining.pieces": Fact(int, "Pieces left", "Pieces of every kind on the board, without blockers."),
    "remaining.*": Fact(
        int, "Left", "By name: pieces of a kind, blockers or layers of a cover on the board."
    ),
}
SIGNALS = {
    "matched": Signal(
        "A combo has cleared. `chain` is its round, counted from 1.",
        {"kind": KIND, "count": int, "chain": int},
    ),
    "settled": Signal("The board has come to rest after a move."),
}
METHODS = {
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
    specials:
      striped: {from: line4, clears: line}
win: cleared.R >= 20
lose: moves >= 15
score: points
"""
