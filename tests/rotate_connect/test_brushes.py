"""Each brush, applied to a level's text as the editor applies it."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet.definition.editing.maps import with_tokens
from puzzlet.definition.yaml_writer import to_yaml
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Delete, Draft, Paint, Stroke
from puzzlet_rules.rotate_connect.brushes import WiresBrushes


class Level:
    def __init__(self, tiles="o o o\no o o\no o o\n", grid="square", **settings):
        self.grid_keys, self.rule = grid, {"type": "rotate-connect", "tiles": tiles, **settings}

    @property
    def game(self):
        return puzzlet.loads(
            to_yaml({"grid": self.grid_keys, "rules": [self.rule], "win": "all_lit"})
        ).start()

    @property
    def brushes(self):
        rule = self.game.world.nodes[0].rules[0]
        return WiresBrushes(Draft(rule.grid, self.rule, rule))

    @property
    def tiles(self):
        return [" ".join(row.split()) for row in self.rule["tiles"].splitlines()]

    def apply(self, edits):
        brushes = self.brushes
        for edit in list(edits):
            if isinstance(edit, Paint):
                (layer,) = brushes.layers()
                tokens = [edit.tokens.get(*each) for each in enumerate(brushes.draft.tokens(layer))]
                self.rule["tiles"] = with_tokens(self.rule["tiles"], layer, tokens, brushes.grid.columns)
            elif isinstance(edit, Delete):
                self.rule.pop(edit.path[0], None)
            else:
                self.rule[edit.path[0]] = edit.value
        return self

    def use(self, name, cells, colour=None, side=0, **keys):
        brushes = self.brushes
        brush = next(each for each in brushes.brushes() if each.name == name)
        options = {each.label: colour or each.choices[0].value for each in brush.options}
        path = [brushes.grid.cell(cell) for cell in cells.split()]
        return self.apply(brush.stroke(Stroke(path, [side] * len(path), options=options, **keys)))


def test_a_level_is_drawn_from_nothing_scrambled_and_won():
    level = Level(yaml.safe_load(WiresBrushes.blank)["rules"][0]["tiles"])
    level.use("Wire", "A1 B1 B2 C2 D2 D3").use("Source", "A1").use("Sink", "D3")
    assert level.tiles[:3] == ["e sw o o o", "o ne ew sw o", "o o o n o"] and level.game.status == "won"
    solved = level.tiles
    level.apply(level.brushes.actions()[1].run(Chance(1)))
    assert level.game.status == "playing" and level.tiles[0].startswith("e ")
    assert puzzlet.solve(level.game.puzzle).verdict == "solvable"
    level.apply(level.brushes.actions()[0].run(Chance(1)))
    assert level.tiles == solved and level.game.status == "playing"


def test_a_flipped_tile_keeps_its_notation_and_colours():
    brushes, mirror = Level().brushes, [0, 3, 2, 1]
    flipped = [
        brushes.turned(brushes.layers()[0], token, mirror) for token in ("┌", "12", "e:red/ns", "o", ".")
    ]
    assert flipped == ["┐", "14", "ns/w:red", "o", "."]


def test_a_wire_joins_what_it_meets_and_a_crossing_does_not():
    assert Level().use("Wire", "A2 B2 C2").use("Wire", "B1 B2 B3").tiles[1] == "e nesw w"
    assert Level().use("Wire", "A2 B2 C2").use("Crossing", "B1 B2 B3", "red").tiles[1] == "e ns:red/ew w"


def test_clicking_opens_and_closes_one_side_and_the_other_button_cuts():
    level = Level().use("Wire", "B2", side=1)
    assert level.tiles[1] == "o e o"
    assert level.use("Wire", "B2", side=1).tiles[1] == "o o o"
    assert level.use("Wire", "A2 B2 C2").use("Wire", "B2 C2", erase=True).tiles[1] == "e w o"
    assert level.use("Wire", "B2", erase=True).use("Erase", "A2").tiles[1] == "o o o"


@pytest.mark.parametrize(
    ("before", "after"), [("╶╴o\n", "╶─╴\n"), ("2 4 o\n", "2 24 4\n"), ("E  W  o\n", "E  ew w\n")]
)
def test_a_map_keeps_its_notation(before, after):
    assert Level(before).use("Wire", "A1 B1 C1").rule["tiles"] == after


def test_a_box_map_takes_a_tile_that_needs_letters():
    assert Level("╶─╴\n").use("Colour", "B1", "blue").tiles == ["╶ ew:blue ╴"]


def test_colour_goes_on_a_tile_a_wire_or_one_end():
    level = Level("e ew w\n")
    assert level.use("Colour", "A1 B1", "red").tiles == ["e:red e-w:red w"]
    assert level.use("Colour", "B1", "blue", side=1, shift=True).tiles == ["e:red e:blue-w:red w"]
    assert level.use("Colour", "B1", erase=True).use("Turn", "B1").tiles == ["e:red ns w"]


def test_a_cell_is_a_source_or_a_sink_and_a_colour_makes_the_list_a_mapping():
    level = Level(sources=["A1:B1"]).use("Sink", "C3").use("Source", "C1", "red")
    assert level.rule["sources"] == {"A1:B1": "any", "C1": "red"}
    assert level.use("Source", "C3").use("Source", "A1", erase=True).rule["sources"] == {
        "B1": "any",
        "C1": "red",
        "C3": "any",
    }
    assert "sinks" not in level.rule


def test_fixing_a_tile_keeps_the_sources_and_sinks_fixed():
    assert Level(sources=["A1"], sinks=["C3"]).use("Fixed", "B2").rule["fixed"] == ["A1", "C3", "B2"]
    assert Level(sources=["A1"]).use("Fixed", "A1", erase=True).rule["fixed"] == []


def test_walls_go_on_once_and_come_off():
    level = Level(walls=["b1-a1"]).use("Wall", "A1 B1 B2").use("Wall", "C3", side=3).use("Wall", "A1", side=0)
    assert level.rule["walls"] == ["b1-a1", "B1-B2", "B3-C3"]
    assert "walls" not in level.use("Wall", "A1 B1 B2 B3 C3", erase=True).rule


@given(st.sampled_from(["square", "hex", "triangle", "octagonal", "snubsquare"]), st.randoms())
def test_a_drag_on_any_grid_leaves_no_loose_end_and_cutting_it_leaves_nothing(grid_type, random):
    level = Level("o o o o o o\n" * 4, grid_type)
    grid, path = level.brushes.grid, [8]
    for _ in range(12):
        path.append(random.choice(grid.beside(path[-1])))
    cells = " ".join(map(grid.name, path))
    facts = level.use(random.choice(["Wire", "Crossing"]), cells).game.facts
    assert (facts["tiles"], facts["leaks"]) == (len(set(path)), 0)
    assert level.use("Wire", cells, erase=True).game.facts["tiles"] == 0


def test_an_empty_board_is_not_called_lost():
    assert (
        puzzlet.solve(puzzlet.loads(WiresBrushes.blank)).reason
        == "There is nothing on the board to move yet."
    )
