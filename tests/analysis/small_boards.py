"""The boards that `test_exhaustive.py` lays random goals, scripts, buttons and scenes over.

A new component or mechanic joins with one more entry. Keep it to about eight moves in a position. `{a|b}` is
replaced by one of its alternatives, and `@` by the board's name in a scene.
"""

from typing import NamedTuple


class Board(NamedTuple):
    keys: str
    """`grid` and `rules`, as they stand in a flow mapping."""
    goals: list[str]
    """Conditions for `win`, `lose`, `if`, `enabled`, `visible` and stars. The first is the usual goal."""
    signals: list[str]
    calls: list[str]


BOARDS = {
    "pillars": Board(
        "rules: [{type: linked-move, start: [{1|-1}, {0|1|-1}], range: [-1, 1], limit: {block|wrap|jam}, "
        "links: {A: {B: {1|-1}}}}]",
        ["@aligned", "@at.A == {-1|0}", "@on_target == 1", "@at.B > @at.A"],
        ["moved"],
        ["lock('{A|B}')", "unlock('A')"],
    ),
    "lights": Board(
        "grid: square, rules: [{type: linked-move, start: ['1{0|1}', '{0|1}0'], range: [0, 1], limit: wrap, "
        "links: neighbours, directions: [up]}]",
        ["@aligned", "@on_target == {0|3}"],
        ["moved"],
        ["lock('A1')", "unlock('A1')"],
    ),
    "lamps": Board(
        "rules: [{type: rotate-connect, tiles: e {ns|ne|nes} {ns|ew} w, sources: [A1], sinks: [D1], "
        "directions: {[cw]|[cw, ccw]}}]",
        ["@all_lit", "@powered >= {2|3}", "@all_connected"],
        ["turned", "sink_lit"],
        ["lock('{B1|C1}')", "unlock('B1')"],
    ),
    "gears": Board(
        "rules: [{type: rotate-connect, tiles: e ns {ns|ew} w, sources: [A1], sinks: [D1], directions: [cw]}, "
        "{type: linked-move, drives: turn, links: {B1: {C1: 1}}}]",
        ["@all_lit", "@powered >= 2"],
        ["turned"],
        ["lock('C1')", "unlock('C1')"],
    ),
    "swaps": Board(
        "rules: [{type: match-cascade, input: swap, refill: none, pieces: [{GBGG|GGBG}, RRBR, {BBRB|GRGB}]}]",
        ["@combos >= {1|2|3}", "@cleared.R >= 3", "@remaining.G {== 0|<= 2}", "@last_combos >= 2"],
        ["matched", "settled"],
        ["convert('B', 'R')"],
    ),
    "taps with refills": Board(
        "rules: [{type: match-cascade, input: tap, kinds: [R, B, G], pieces: [RRB, GGB]}]",
        ["@cleared.R >= {2|4|6}", "@cleared.total >= {5|9}"],
        ["matched", "settled"],
        ["convert('G', 'R')", "shuffle()"],
    ),
    "crates": Board(
        "rules: [{type: pattern-rewrite, things: {P: Keeper, C: Crate, W: Wall, x: {layer: floor}}, "
        "moves: {go: {first: [P _ -> _ P, P C _ -> _ P C send pushed]}}, "
        "board: [P{_|C}_{_|x}, {_|W}C_{x|_}]}]",
        ["@on.C.x {==|>=} {@count.C|1}", "@on.P.x == 1", "@count.W >= 1"],
        ["pushed"],
        ["put('D1', '{x|W}')", "put('W', '_')"],
    ),
    "merging tiles": Board(
        "rules: [{type: pattern-rewrite, things: {t: {kinds: [2, 4, 8, 16]}}, board: [2 _ {2|4}], "
        "moves: {slide: {then: [repeat t _ -> _ t, everywhere $t $t -> _ next($t) send merged]}}, "
        "after: [somewhere _ -> {2|random(t)}]}]",
        ["@highest >= {4|8|16}", "@count.t {== 1|>= 3}"],
        ["merged"],
        ["put('A1', '2')"],
    ),
    "taps with slides, portals, walls and belts": Board(
        "rules: [{type: match-cascade, input: tap, match: 2, refill: none, slide: true, "
        "pieces: [R R B, G key B, G R R], gravity: {down|down|[vvv, v<v, vvv]}, portals: {{C3: A2|C2: B1}}, "
        "{walls: [A1-A2]|belts: [A3, B3, C3]|min_group: 3}, blockers: {key: {exits: true}}}]",
        ["@cleared.key >= 1", "@remaining.pieces <= {0|2}", "@piece.B3 == 'R'"],
        ["matched", "settled"],
        ["clear('B1')", "put('G', 'R', 1)", "shuffle()"],
    ),
    "taps with blockers that grow": Board(
        "rules: [{type: match-cascade, input: tap, match: 2, refill: none, pieces: [R R B, G x B, G R R], "
        "blockers: {x: {{spreads: true, hit_by: [G]|hits: 2, makes: R|leaves: B|hit_by: blast}}}, "
        "covers: {jam: {spreads: true, layers: ['100', '000', '001']}}}]",
        ["@remaining.x {== 0|>= 2}", "@cleared.R >= {4|5}", "@cleared.B >= 3", "@bare.jam <= {5|6}"],
        ["matched", "settled"],
        ["cover('B', 'jam', 1)", "clear('x')"],
    ),
    "taps with specials and drops": Board(
        "rules: [{type: match-cascade, input: tap, match: 2, kinds: [R, B, G], pieces: [R R G B:x], "
        "drops: {'?:x': {every: 2, total: 1}}, specials: {x: {{clears: homing|clears: nothing, fuse: 2|"
        "clears: row, times: 2|clears: kind, kindless: true}}}}]",
        ["@cleared.x >= {1|2}", "@cleared.total >= {5|9}"],
        ["matched", "fuse_ended"],
        ["put('pieces', '?:x', 1)"],
    ),
    "stack": Board(
        "grid: plane, rules: [{type: slice-stack, speed: 2, travel: 2}]",
        ["@height >= {1|2|9}", "@perfects >= 1"],
        ["placed"],
        [],
    ),
}
