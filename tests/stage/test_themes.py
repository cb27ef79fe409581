import wave
from importlib import resources

import pytest
from PIL import Image

import puzzlet
from puzzlet.definition.theme import BUILT_IN, Colors, load_theme
from tests.support import write

LEVEL = "rules: [{type: slice-stack}]\nscore: height\ntheme: %s\n"
FONT = resources.files("arcade") / "resources/system/fonts/ttf/Kenney/Kenney_Future.ttf"


def load(folder, files, theme="art/mine.yaml"):
    return puzzlet.load(write(folder, {"level.yaml": LEVEL % theme, **files}) / "level.yaml")


def faults(folder, files, theme="art/mine.yaml"):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        load(folder, files, theme)
    return [
        f"{fault.place.file.rpartition('/')[2]}:{fault.place.line}: {fault.message}"
        for fault in caught.value.faults
    ]


def contrast(first, second):
    """The ratio of the Web Content Accessibility Guidelines."""

    def luminance(color):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


@pytest.mark.parametrize("name", BUILT_IN)
def test_words_and_marks_can_be_read_in_every_built_in_theme(name):
    colors, least = load_theme(name).colors, 7 if name == "high-contrast" else 4.2
    for ground in colors.background, colors.panel:
        for ink in "text", "muted", "accent", "good", "bad":
            assert contrast(getattr(colors, ink), ground) >= least, ink
    for mark in "live", "dead", "hint", "cursor":
        assert contrast(getattr(colors, mark), colors.cell) >= 2.7, mark


@pytest.mark.parametrize("name", BUILT_IN[1:])
def test_no_built_in_theme_leaves_a_colour_to_the_dark_one(name):
    assert load_theme(name).colors.model_fields_set == set(Colors.model_fields)


def test_a_name_is_read_in_any_letter_case(tmp_path):
    assert load(tmp_path, {}, "Light").definition.theme == load_theme("light") != load_theme("dark")


def test_a_theme_changes_only_what_it_names(tmp_path):
    files = {
        "art/mine.yaml": "extends: base.yaml\ncolors: {accent: teal, bad: null}\n",
        "art/base.yaml": "extends: light\ncolors: {accent: red, text: '#01020304'}\nhue_step: 12\n",
    }
    theme = load(tmp_path, files).definition.theme
    assert (theme.colors.accent, theme.colors.text, theme.hue_step) == ((0, 128, 128, 255), (1, 2, 3, 4), 12)
    assert theme.colors.cell == load_theme("light").colors.cell
    assert theme.colors.bad == load_theme("dark").colors.bad


def test_files_are_found_from_the_theme_and_watched(tmp_path):
    art = write(tmp_path / "art", {"_": ""})
    Image.new("RGB", (4, 4)).save(art / "圖 1.png")
    (art / "f.ttf").write_bytes(FONT.read_bytes())
    with wave.open(str(art / "s.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(100))
    text = "images: {cell: 圖 1.png}\nsounds: {win: s.wav}\nfonts: {text: f.ttf}\n"
    definition = load(tmp_path, {"art/mine.yaml": text}).definition
    theme = definition.theme
    used = {theme.images["cell"], theme.sounds["win"], theme.fonts.text}
    assert used == {art / "圖 1.png", art / "s.wav", art / "f.ttf"}
    assert used | {art / "mine.yaml"} <= definition.files


def test_every_fault_in_a_theme_is_located(tmp_path):
    text = """
        colors:
          acent: red
          text: blurple
        images: {cell: gone.png, background: junk}
        sounds: {win: junk}
        fonts: {text: junk}
        hue_step: 900
    """
    found = faults(tmp_path, {"art/mine.yaml": text, "art/junk": "words"})
    starts = [
        "mine.yaml:2: Unknown key `acent`. Did you mean `accent`?",
        "mine.yaml:3: `blurple` is not a colour.",
        "mine.yaml:4: There is no file `gone.png`.",
        "mine.yaml:4: `junk` is not an image",
        "mine.yaml:5: `junk` is not a sound",
        "mine.yaml:6: `junk` is not a font",
        "mine.yaml:7: `hue_step` must be at most 180",
    ]
    assert [fault[: len(start)] for fault, start in zip(found, starts, strict=True)] == starts


@pytest.mark.parametrize(
    ("theme", "files", "start"),
    [
        ("drak", {}, "level.yaml:3: There is no theme `drak`. Did you mean `dark`?"),
        ("gone.yaml", {}, "level.yaml:3: There is no file `gone.yaml`."),
        ('"a\\0b"', {}, "level.yaml:3: "),
        (
            "a.yaml",
            {"a.yaml": "extends: b.yaml", "b.yaml": "extends: a.yaml"},
            "b.yaml:1: `a.yaml` extends itself",
        ),
        ("a.yaml", {"a.yaml": "extends: [dark]"}, "a.yaml:1: `extends` takes"),
        ("a.yaml", {"a.yaml": "colors:\n  text: #ff0000\n"}, "a.yaml:2: "),
    ],
)
def test_a_theme_that_cannot_be_had_is_one_fault(tmp_path, theme, files, start):
    [fault] = faults(tmp_path, files, theme)
    assert fault.startswith(start)
