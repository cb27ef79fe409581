"""The layout of the three arrays that the kernel works on. Python passes lists, and numba matrices.

`table` holds the rules, in rows of `WIDTH` numbers that point at other rows. `lines` holds for each direction
the next cell of every cell, and then for each direction the order in which cells are tried. `work` holds the
board and all that changes during a move.
"""

WIDTH = 8
PLACES = 67
"""A thing's bit modulo this differs from every other's and from 0, so it can index a short table."""

# The first rows of `table`. A span is two numbers: its first row, and the row after its last.
HEADER, LAYERS, SPANS, RULES = range(4)
CELLS, DIRECTIONS, LAYER_COUNT, MAIN, JOINED, VERBS = range(6)
AFTER, SETTLE, START = 0, 2, 4

# A rule. Its results follow its terms.
MODE, WAYS, FLAGS, TERMS, LENGTH = range(5)
ONCE, EVERYWHERE, SOMEWHERE, REPEAT = range(4)
FORWARD, BACK = 1 << 8, 1 << 9
HERE, EDGE_BEFORE, EDGE_AFTER, ALWAYS, SENDS = 1, 2, 4, 8, 16
"""With `ALWAYS`, a rule applies even where it changes nothing: it sends a signal, or has chance."""

# A term and its tests. `NEEDS` is the things of which the cell must have one, or 0.
IS_RUN, NEEDS, FORBIDS, LIFTS, TESTS = range(5)
TEST, THINGS, SOURCE = range(3)
HAS, HAS_OR_EMPTY, SAME, DIFFERS = range(4)

# A result and its puts. A choice is a thing's bit, and the next thing's or the sum of the weights so far.
LIKE, CLEARS, PUTS = range(3)
HOW, CHOICES = 0, 3
NEW, CARRY, COPY, NEXT, RANDOM = range(5)

# A verb. `PICKS` is the things of which the picked cell must have one, or 0.
FIRST, THEN, FAR, PICKS, LISTED = 0, 2, 4, 5, 6
EVERY_CELL, EACH_PIECE, EACH_THING = range(3)

# The rows of `work`.
BOARD, REGISTERS, STREAM, FIRED, LINE, STARTS, PLAN, PLANNED, IN_PLAN = range(9)
CARRIES, PIECE, SEEN, PICKED_PIECE, WAITING, IS_WAITING, WRITTEN, CHANGED, IS_CHANGED, OLD = range(9, 19)
IDLE_AT, SIGNALS, LOG = range(19, 22)
"""`IDLE_AT` has, for each rule of `settle`, what `WRITES` was when it last changed nothing. `SIGNALS` has three
numbers for each that a move sends: the rule, the cell and the thing."""

# The registers.
CELL, WAY, PICKED, PICK_STAMP, STAMP, EFFORT, STUCK, WRITES, BEAT = range(9)
PLAN_SIZE, CARRY_SIZE, WAITING_SIZE, CHANGED_SIZE, LOG_SIZE, LOGGING, SIGNALS_SIZE, SPENT = range(9, 17)

SIGNALS_ROOM = 900
"""How much of `SIGNALS` is written, where there is no log."""
MOST_ROUNDS = 1_000
MOST_EFFORT = 20_000_000
"""For one move, in cells looked at. It takes Python some seconds."""
