import re

import puzzlet
from tests.support.tuning import tuned


def test_speed_is_scaled_to_a_win_rate_and_its_formula_does_not_grow():
    text = (
        "rules:\n  - type: slice-stack\n    speed: 3 + height / 4\nwin: best_combo >= 2\nlose: moves >= 4\n"
    )
    result, puzzle = tuned(text, win_rate=70)
    assert abs(puzzlet.playtest(puzzle, 3000, "player", jobs=1).win_rate - 0.7) < 0.04
    assert re.search(r"speed: [0-9.]+ \* \(3 \+ height / 4\)\n", tuned(result.text, win_rate=50)[0].text)
