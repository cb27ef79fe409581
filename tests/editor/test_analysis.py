"""Verdicts, bots and candidates, from real worker processes."""

import dataclasses

import pytest

import puzzlet
from puzzlet_tools.editor.model import par_edits
from puzzlet_tools.editor.model.candidates import Candidates, can_generate
from puzzlet_tools.editor.panels.tune_all import TuneAllDialog
from tests.editor.bench import WIRES, Bench
from tests.support import EXAMPLES
from tests.support.window import wait_for

AMBIGUOUS = """\
rules:
  - type: rotate-connect
    tiles: |
      e  nes ne o
      o  nes nes w
      o  o  o   o
    sources: [A1]
    sinks: [D2]
win: all_lit
"""
TAPS = "grid: {size: [4, 4]}\nrules:\n  - {type: match-cascade, input: tap, match: 2, kinds: [R, B, G]}\n"
TAPS += "win: cleared.R >= 8\nlose: moves >= 6 or cleared.G > 99\n"


@pytest.fixture
def live(tmp_path):
    bench = Bench(tmp_path)
    yield bench
    bench.editor.close()


def awaited(bench, question):
    def asked():
        bench.editor.update()
        assert not bench.editor.project.analysis.failure
        return question()

    return wait_for(asked)


def test_the_verdict_follows_the_draft_and_an_old_one_is_never_shown(live):
    session = live.open(WIRES)
    analysis, project = session.project.analysis, session.project
    assert awaited(live, lambda: analysis.solution).par == 5
    assert awaited(live, lambda: project.check_of(session.listed)).passed
    live.stroke("Erase", "C1")
    assert analysis.solution is project.check_of(session.listed) is None
    assert awaited(live, lambda: analysis.solution).verdict == "unsolvable"
    assert "cannot be won" in awaited(live, lambda: session.faults)[0].message
    session.change(AMBIGUOUS, "Typing")
    solution = awaited(live, lambda: analysis.solution)
    assert solution.unique is False
    assert set(solution.marked) & {"C1", "B2"}


def test_bots_play_a_game_of_chance_and_set_its_stars_and_its_limit(live):
    session = live.open(TAPS)
    report = awaited(live, lambda: session.project.analysis.playtest)
    assert report.wins > 0
    par_edits.set_stars(session)
    second, third = (int(star.split()[-1]) for star in session.revision.merged["stars"])
    assert min(report.winning_moves) <= third <= second <= 6
    par_edits.set_move_limit(session, report, report.win_curve[0][1])
    assert f"lose: moves >= {min(report.winning_moves)} or cleared.G > 99\n" in live.text


def test_candidates_for_a_drawn_board_keep_its_shape_and_its_comments(live):
    session = live.open(WIRES)
    candidates = Candidates(session)
    awaited(live, lambda: candidates.poll() or not candidates.is_busy)
    assert live.text == WIRES
    assert [each.solution.verdict for each in candidates.all] == ["solvable"] * 6
    candidates.pick(candidates.all[0])
    assert [row.index(".") for row in live.board] == [3, 0]
    assert live.text.startswith("# A corridor.\ntitle: 'Corridor'   # shown to players\n")
    assert "    tiles: |   # the map\n" in live.text
    assert not session.revision.game.world.has_chance


def test_there_is_nothing_to_generate_for_a_stack(bench):
    assert not can_generate(bench.open((EXAMPLES / "stack-classic.yaml").read_text("utf-8")).rule_editor)


def test_a_verdict_that_waits_for_an_earlier_compile_says_so(bench):
    analysis = bench.open(WIRES).project.analysis
    analysis.poll()
    assert not analysis.is_compiling
    analysis._job.compiling = True
    bench.stroke("Turn", "B1")
    assert analysis.is_compiling


def test_the_limit_on_moves_can_be_raised(live):
    session = live.open(TAPS.replace("moves >= 6", "moves >= 2"))
    report = awaited(live, lambda: session.project.analysis.playtest)
    assert report.win_rate < 0.5
    par_edits.set_move_limit(session, report, 0.9)
    assert awaited(live, lambda: session.project.analysis.playtest).win_rate > 0.85


def test_it_shows_what_check_finds(live):
    for extra in "stars: [moves <= 2]\n", "aim: {par: 9}\n":
        session = live.open(WIRES + extra, f"{len(extra)}.yaml")
        expected = puzzlet.check(session.document.path)
        assert (
            awaited(live, lambda session=session: session.faults + session.warnings)
            == expected.faults + expected.warnings
        )


def test_no_verdict_is_given_while_a_longer_search_runs(bench):
    analysis = bench.open(WIRES).project.analysis
    unknown = dataclasses.replace(puzzlet.solve(puzzlet.loads(WIRES)), verdict="unknown", optimal=False)
    for is_searching in True, False:
        analysis.poll()
        analysis._job.future.set_result(unknown)
        analysis.poll()
        assert analysis.is_searching == is_searching


def test_all_levels_are_tuned_to_their_aims_in_one_step(live):
    for name in "ab":
        live.write(
            f"{name}.yaml",
            "rules:\n  - {type: linked-move, start: [1, 0, -1]}\nwin: aligned\naim: {par: 4}\n",
        )
    project = live.open("title: Mine\n", "game.yaml").project
    dialog = TuneAllDialog(project)
    wait_for(lambda: dialog.poll() or len(dialog.results) == 2)
    dialog.take()
    texts = project.workspace.texts
    assert [puzzlet.solve(puzzlet.load(path, texts)).par for path in texts] == [4, 4]
    live.editor.step(back=True)
    assert not project.workspace.changed
