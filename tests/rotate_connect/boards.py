"""Boards for tests, and a plain second implementation of the rules to hold the real one to."""

import itertools
import random
from functools import cache

import puzzlet
from puzzlet_rules.rotate_connect.tiles import End, tidy, turned, write_tile

GRIDS = (
    "square",
    "hex",
    "hex-flat",
    "triangle",
    "octagonal",
    "cube",
    "etrat",
    "trihexagonal",
    "snubsquare",
    "rhombitrihexagonal",
)


def wires(tiles=None, win="all_connected", grid="square", top="", **settings):
    """`tiles` has `|` between its rows."""
    if tiles:
        settings["tiles"] = "[" + ", ".join(f'"{row}"' for row in tiles.split("|")) + "]"
    lines = "".join(f"    {key}: {value}\n" for key, value in settings.items())
    return puzzlet.loads(f"grid: {grid}\nrules:\n  - type: rotate-connect\n{lines}win: {win}\n{top}")


def rule_and_state(game):
    node = game.world.nodes[0]
    return node.rules[0], node.states[0]


@cache
def _grid(text):
    return wires(grid=text, generate="{}").spec.board.grid


def random_board(seed, win, most_cells=9, top=""):
    """Wires that mostly fit together, with walls, colours, crossings, fixed tiles and the odd fault."""
    dice = random.Random(seed)
    kind = dice.choice(["square", "square", *GRIDS])
    columns, rows = dice.choice([(c, r) for c in range(2, 6) for r in range(2, 5) if c * r <= most_cells])
    wraps = kind in GRIDS[:4] and columns % 2 == rows % 2 == 0 and dice.random() < 0.5
    text = f"{{type: {kind}, size: [{columns}, {rows}], wrap: {str(wraps).lower()}}}"
    grid = _grid(text)
    contacts = [(c, s) for c in grid.cells for s in range(grid.sides[c]) if grid.neighbours[c, s] > c]
    dice.shuffle(contacts)
    colours = dice.choice([[()], [()], [(), ("red",), ("blue",), ("blue", "red")]])
    extra, lacking = dice.choice([0, 0, 0.2, 0.6]), dice.choice([0, 0, 0.2])
    ends, group, walls = [[] for _ in grid.cells], list(grid.cells), []
    for cell, side in contacts:
        other = int(grid.neighbours[cell, side])
        if dice.random() < (extra if group[cell] == group[other] else 1 - lacking):
            shared = dice.choice(colours)
            ends[cell].append(End(side, shared))
            ends[other].append(End(int(grid.facing[cell, side]), dice.choice([shared, ()])))
            group = [group[cell] if each == group[other] else each for each in group]
        elif dice.random() < 0.1:
            walls.append(f"{grid.name(cell)}-{grid.name(other)}")
    crossings, tokens = dice.choice([0, 0, 0.4]), []
    fixed = [cell for cell in grid.cells if dice.random() < 0.15]
    for cell, own in enumerate(ends):
        sides = int(grid.sides[cell])
        if dice.random() < 0.04:
            own = [End(side) for side in range(sides) if dice.random() < 0.5]
        cut = dice.randint(1, 2) if dice.random() < crossings else 0
        by = dice.randrange(sides) if cell not in fixed or dice.random() < 0.1 else 0
        tokens.append(write_tile(turned(tidy([own[:cut], own[cut:]]), by, sides)))
    places, tints = (
        dice.sample(grid.names, 4),
        dice.choice([["any"], ["any", "red", "blue"], ["red", "blue"]]),
    )
    split = dice.choice([1, 1, 2])
    sources, sinks = (
        "{" + ", ".join(f"{name}: {dice.choice(tints)}" for name in names) + "}"
        for names in (places[:split], places[split : dice.randint(split + 1, 4)])
    )
    return wires(
        "|".join(" ".join(tokens[row * columns : (row + 1) * columns]) for row in range(rows)),
        win,
        text,
        top,
        sources=sources,
        sinks=sinks,
        fixed=[grid.name(cell) for cell in fixed],
        walls=walls,
        directions=dice.choice(["[cw, ccw]", "[cw, ccw]", "[cw]", "[ccw]"]),
    )


class Reference:
    """The facts of any arrangement of a game's tiles, worked out the slow way."""

    def __init__(self, game):
        rule, state = rule_and_state(game)
        self.grid, self.sources, self.sinks = rule.grid, rule.board.sources, rule.board.sinks
        walls = {frozenset(pair) for pair in rule.board.walls}
        self.contacts = [
            (cell, side, other, int(self.grid.facing[cell, side]))
            for cell in self.grid.cells
            for side, other in enumerate(self.grid.neighbours[cell].tolist())
            if other > cell and frozenset((cell, other)) not in walls
        ]
        self.start = [rule.tile(state, cell) for cell in range(self.grid.count)]
        self.looks = []
        """For each cell, the fewest moves to each way that its tile can look."""
        for cell, tile in enumerate(self.start):
            sides, prices = int(self.grid.sides[cell]), {tile: 0}
            for count in range(0 if rule.board.fixed[cell] else sides):
                for verb in rule.settings.directions:
                    prices.setdefault(turned(tile, count if verb == "cw" else -count, sides), count)
            self.looks.append(prices)

    def arrangements(self):
        for tiles in itertools.product(*self.looks):
            yield tiles, sum(prices[tile] for prices, tile in zip(self.looks, tiles, strict=True))

    def links(self, tiles):
        """Pairs of wires, each a cell and an index, by the contact through which they connect."""
        ends = {
            (cell, end.side): ((cell, index), set(end.colours))
            for cell, tile in enumerate(tiles)
            for index, wire in enumerate(tile)
            for end in wire
        }
        links = {}
        for contact in self.contacts:
            near, far = ends.get(contact[:2]), ends.get(contact[2:])
            if near and far and (not near[1] or not far[1] or near[1] & far[1]):
                links[contact] = near[0], far[0]
        return links

    def facts(self, tiles, links=None):
        links = self.links(tiles) if links is None else links
        network = {
            (cell, index): {(cell, index)} for cell, tile in enumerate(tiles) for index in range(len(tile))
        }
        loops = 0
        for first, second in links.values():
            loops += second in network[first]
            joined = network[first] | network[second]
            network.update(dict.fromkeys(joined, joined))
        supply = {
            wire: {self.sources[c] for c, _ in group if c in self.sources} for wire, group in network.items()
        }
        by_cell = [[supply[cell, index] for index in range(len(tile))] for cell, tile in enumerate(tiles)]
        facts = {
            "tiles": sum(map(bool, tiles)),
            "powered": sum(bool(own) and all(own) for own in by_cell),
            "sinks": len(self.sinks),
            "lit": sum(
                any(power & {colour, None} if colour else power for power in by_cell[cell])
                for cell, colour in self.sinks.items()
            ),
            "leaks": sum(len(wire) for tile in tiles for wire in tile) - 2 * len(links),
            "loops": loops,
            "shorts": len({min(network[wire]) for wire in network if len(supply[wire] - {None}) > 1}),
        }
        facts["all_lit"] = facts["lit"] == facts["sinks"] > 0
        facts["all_connected"] = facts["powered"] == facts["tiles"] > 0 and not facts["leaks"] and not loops
        return facts

    def routes(self, tiles):
        """Each set of connections that lights the lamps, and from which none can be dropped."""
        links = self.links(tiles)
        found, waiting, seen = set(), [frozenset(links)], set()
        for kept in waiting:
            smaller = [kept - {each} for each in kept]
            enough = [
                each for each in smaller if self.facts(tiles, {key: links[key] for key in each})["all_lit"]
            ]
            if not enough:
                found.add(kept)
            waiting += [each for each in enough if each not in seen]
            seen.update(enough)
        return found
