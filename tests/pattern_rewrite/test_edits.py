from collections import Counter
from itertools import chain

import puzzlet
from puzzlet_rules.pattern_rewrite import PatternRewrite
from tests.support import write


def tuned(command, folder, name, par):
    write(folder, {"a.yaml": PatternRewrite.templates[name]})
    result = command("tune", "a.yaml", "--par", par, "--seconds", 120, "-o", "b.yaml")
    assert result.status == 0, result.err
    before, after = (puzzlet.load(file) for file in ("a.yaml", "b.yaml"))
    low, high = map(int, par.split(".."))
    assert low <= puzzlet.solve(after).par <= high
    return before.start().board, after.start().board


def test_a_longer_sokoban_keeps_its_keeper_crates_and_rim(command, tmp_path):
    before, after = tuned(command, tmp_path, "sokoban", "24..30")
    counts = Counter(word for row in after for token in row for word in token.split("+"))
    assert (counts["P"], counts["C"], counts["x"]) == (1, 2, 2)
    assert (after[0], after[-1], {row[0] for row in after}) == (before[0], before[-1], {"W"})


def test_cars_stay_whole(command, tmp_path):
    _, after = tuned(command, tmp_path, "rush-hour", "9..12")
    assert {count for token, count in Counter(chain(*after)).items() if token.isupper()} == {2}


def test_a_scrambled_level_is_tuned_by_its_scramble(command, tmp_path):
    tuned(command, tmp_path, "sixteen", "1..2")
    assert "scramble: 4" not in (tmp_path / "b.yaml").read_text("utf-8")
