"""All the things, moves and rules of a level."""

from collections.abc import Callable

from puzzlet.plugin import Located, PuzzleError, quoted
from puzzlet_rules.pattern_rewrite.language.cells import Scope
from puzzlet_rules.pattern_rewrite.language.directions import Directions
from puzzlet_rules.pattern_rewrite.language.parser import Parser, lines_of
from puzzlet_rules.pattern_rewrite.language.patterns import Pattern, Verb
from puzzlet_rules.pattern_rewrite.language.things import Things
from puzzlet_rules.pattern_rewrite.settings import MoveKeys, Rules, Settings

MOST_RULES = 200


class Rulebook:
    """Mistakes go to `fault`, and the rules that have them are left out."""

    def __init__(
        self, settings: Settings, things: Things, directions: Directions, fault: Callable[..., None]
    ):
        self.things, self.directions, self._fault = things, directions, fault
        self._parser, self._count = Parser(things, directions), 0
        self.patterns: list[Pattern] = []
        """Every rule, those of one list next to each other."""
        self.verbs = [self._verb(name, keys) for name, keys in settings.moves.items()]
        later = Scope(
            all(verb.takes_cell for verb in self.verbs), any(verb.directions for verb in self.verbs)
        )
        self.after = self._read(settings.after, later)
        self.settle = self._read(settings.settle, Scope(has_direction=later.has_direction))
        self.in_play = list(self.patterns)
        self.start = self._read(settings.start, Scope())
        names = [verb.name for verb in self.verbs]
        for name in settings.moves:
            if not name.isidentifier() or name.lower() in ("wait", "press") or names.count(name.lower()) > 1:
                fault(
                    f"{quoted(name)} cannot be a move's name. Choose one word of its own, such as `go`.", name
                )

    @property
    def steered(self) -> int:
        """The things with which every `first` rule of the first move that takes only a direction starts, or 0."""
        verbs = [verb for verb in self.verbs if verb.directions and not verb.takes_cell]
        starts = [pattern.terms[0] for verb in verbs[:1] for pattern in verb.first]
        needs = {term.tests[0].things if term.tests and not term.is_run else 0 for term in starts}
        return needs.pop() if len(needs) == 1 else 0

    def picks_a_thing(self, verb: Verb) -> bool:
        """Whether all that a move knows of the picked cell is the thing on it."""
        return not verb.far and not any(pattern.here for pattern in (*verb.first, *verb.then, *self.after))

    def _verb(self, name: Located, keys: MoveKeys) -> Verb:
        takes_cell, takes_direction = keys.takes in ("cell", "both"), keys.takes in ("direction", "both")
        directions = list(range(len(self.directions.names))) if takes_direction else []
        if (keys.directions is not None or keys.far) and not takes_direction:
            key = "far" if keys.far else "directions"
            self._fault(f"`{key}` needs `takes: direction` or `takes: both`.", "moves", name, key)
        elif keys.directions:
            directions = sorted({self._direction(word) for word in keys.directions})
        if not keys.first and not keys.then:
            self._fault(f"The move {quoted(name)} has no rules. List some under `first` or `then`.", name)
        scope = Scope(takes_cell, takes_direction, in_move=True)
        first, then = self._read(keys.first, scope._replace(is_first=True)), self._read(keys.then, scope)
        return Verb(name.lower(), takes_cell, tuple(directions), keys.far, first, then, keys.help)

    def _direction(self, word: Located) -> int:
        try:
            return self.directions.number(word)
        except ValueError as error:
            self._fault(str(error), word)
            return 0

    def _read(self, rules: Rules, scope: Scope) -> list[Pattern]:
        start = len(self.patterns)
        for line in lines_of(rules):
            self._count += 1
            if self._count > MOST_RULES:
                if self._count == MOST_RULES + 1:
                    self._fault(f"A level may have at most {MOST_RULES} rules.", line)
                break
            try:
                self.patterns.append(self._parser.parse(line, scope))
            except PuzzleError as error:
                self._fault(error.faults[0].message, error.faults[0].place)
        return self.patterns[start:]
