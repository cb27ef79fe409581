"""Nothing that is written is cut, too small, off the screen, or on top of something else."""

from itertools import combinations

import pytest

from puzzlet.definition.theme import BUILT_IN
from puzzlet.stage.shell.dialogs import Question
from tests.shell.games import LEVEL, WIN, level
from tests.support import CONTENT, write

pytestmark = pytest.mark.window

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
SIZES = UPRIGHT, SIDEWAYS, (1280, 720)


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.x, other.x) > 1
        and min(one.bottom, other.bottom) - max(one.y, other.y) > 1
    )


def flaws(player, may_cut=False):
    ui = player.ui
    player.shell.notices.shown.clear()
    ui.now += 3
    ui.paint(player.window.get_framebuffer_size(), player.shell.paint)
    assert ui.written
    found = [f"cut: {each.text}" for each in ui.written if each.was_cut and not may_cut]
    found += [f"small: {each.text}" for each in ui.written if each.size * ui.scale < 14]
    found += [f"small: {name}" for name, each in ui.targets.items() if min(each.box[2:]) * ui.scale < 44]
    boxes = [(each.text, each.box) for each in ui.written] + [
        (name, each.box) for name, each in ui.targets.items()
    ]
    found += [
        f"outside: {name}"
        for name, box in boxes
        if not (ui.area.holds(box.x, box.y) and ui.area.holds(box.right - 1, box.bottom - 1))
    ]
    return found + [
        f"{a.text} is on {b.text}" for a, b in combinations(ui.written, 2) if overlap(a.box, b.box)
    ]


@pytest.mark.parametrize(("size", "theme"), list(zip(SIZES, BUILT_IN, strict=True)))
@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_the_menus(start, size, theme, language):
    player = start(CONTENT, size=size, theme=theme)
    shell = player.shell
    shell.change_settings(language=language)
    found = flaws(player)
    for dialog in "settings", "help":
        player.click(dialog)
        found += flaws(player)
        player.keys("escape")
    for entry in shell.library.entries[::4]:
        shell.show_chapters(entry)
        found += flaws(player)
    player.open("free-play/stack")
    found += flaws(player)
    player.click("start")
    for keys in [], ["escape"], ["f1"]:
        player.keys(*keys)
        found += flaws(player)
    assert found == []


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (800, 600), *SIZES])
def test_too_much_text_gives_way(start, tmp_path, size):
    names = [f"a_rather_long_name_for_counter_{number}" for number in range(20)]
    text = LEVEL.replace("Two steps", "很長的標題 and a long one " * 9).replace(
        "moves <= 4", ", ".join(["moves <= 4"] * 12)
    )
    more = f"description: {'Unbroken' * 30} {'word ' * 400}\n"
    more += f"vars: {{{': 123456789012, '.join(names)}: 1}}\nshow: {names}"
    player = start(level(tmp_path, more, text), size=size)
    assert flaws(player, may_cut=True) == []
    player.click("details")
    assert flaws(player, may_cut=True) == []
    player.click("more", "done")
    player.perform(*WIN)
    player.finish()
    assert flaws(player, may_cut=True) == []


@pytest.mark.parametrize("size", SIZES[:2])
def test_faults_and_questions_fit_a_phone(start, tmp_path, size):
    player = start(
        write(tmp_path, {"a.yaml": LEVEL.replace("aligned", "alinged"), "b.yaml": LEVEL}), size=size
    )
    player.click("play")
    assert "There is a fault" in player.words
    assert flaws(player, may_cut=True) == []
    player.click("dismiss")
    player.shell.open_dialog(
        Question(player.shell, "Sure?", "A long warning. " * 60, ("Yes", print), ("No", None))
    )
    assert flaws(player) == []


def test_chinese_and_japanese_are_drawn_with_letters_of_their_own(window):
    from puzzlet.stage.kit.text import lettering, wrapped

    assert len({lettering(letter, 20, "bold").tobytes() for letter in "電線あ"}) == 3
    assert wrapped("轉動方塊，直到電流暢通。", 20, "bold", 85, 9) == ("轉動方", "塊，直到", "電流暢", "通。")


def test_a_full_atlas_is_emptied_and_nothing_is_missing(start, tmp_path):
    player = start(level(tmp_path))
    player.rest()
    before = player.picture()
    for batch in range(12):
        player.ui.paint(
            (1280, 720),
            lambda batch=batch: [player.ui.text(f"{batch} {n} " * 4, player.ui.area, 90) for n in range(9)],
        )
    player.ui.stale = True
    assert player.picture() == before


def test_a_number_is_not_left_alone_on_the_last_line(window):
    from puzzlet.stage.kit.text import width_of, wrapped

    room = width_of("Combos: at least 1", 16, None)
    assert wrapped("Combos: at least 10", 16, None, room, 3) == ("Combos: at", "least 10")
