"""Themes: colours, images, sounds and fonts, checked when a puzzle is loaded."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from puzzlet import limits, media
from puzzlet.definition.inheritance import merge_values, without_nulls
from puzzlet.definition.report import Report
from puzzlet.definition.validation import validate
from puzzlet.definition.yaml_reader import Files
from puzzlet.faults import PuzzleError, quoted, suggest
from puzzlet.plugin import Color, Exports, ImageFile, Located, export
from puzzlet.plugin.settings import existing_file
from puzzlet.source import Text, as_text, place_of

BUILT_IN = ("dark", "light", "high-contrast")
DEFAULT = BUILT_IN[0]
_FOLDER = Path(__file__).with_name("themes")


def _font(value: object) -> Path:
    path = existing_file(value)
    try:
        media.check_font(path)
    except OSError:
        raise ValueError(
            f"{quoted(value)} is not a font that can be read. Use a .ttf or .otf file."
        ) from None
    return path


def _sound(value: object) -> Path:
    import wave

    path = existing_file(value)
    try:
        with wave.open(str(path)) as sound:
            playable = sound.getsampwidth() <= 2 and sound.getnchannels() <= 2 and sound.getframerate() > 0
    except (OSError, EOFError, RuntimeError, wave.Error):
        playable = False
    if not playable:
        raise ValueError(f"{quoted(value)} is not a sound that can be played. Save it as a 16-bit PCM .wav.")
    return path


_FILE = WithJsonSchema({"type": "string", "format": "file"})
FontFile = Annotated[Path, PlainValidator(_font), _FILE]
SoundFile = Annotated[Path, PlainValidator(_sound), _FILE]


class Colors(Exports):
    """Every colour, by its role. The defaults are the dark theme."""

    background: Color = export("Behind everything.", "#10141f")
    panel: Color = export("Menus, cards and the goals.", "#1c2334")
    text: Color = export("Words.", "#eef2fa")
    muted: Color = export("Words that matter less.", "#98a4bf")
    accent: Color = export("Buttons, and the board that has the focus.", "#56b6ff")
    good: Color = export("A goal that is met.", "#52dc9a")
    bad: Color = export("Mistakes, losses and target lines.", "#ff6273")
    star: Color = export("Stars.", "#ffcd4d")
    board: Color = export("The plate under a board's cells.", "#171d2c")
    cell: Color = export("A cell.", "#262f46")
    outline: Color = export("The edges of cells and plates.", "#39456a")
    piece: Color = export("A piece with no colour of its own, such as a pillar.", "#b4bfd6")
    live: Color = export("Whatever is powered or switched on.", "#ffd45e")
    dead: Color = export("Whatever is not.", "#66759c")
    hint: Color = export("The mark of a hint.", "#6df5d0")
    cursor: Color = export("The keyboard's cursor.", "#ffffff")
    shadow: Color = export("Shadows.", "#03050b99")
    red: Color = export("Red pieces and wires.", "#ff5d62")
    blue: Color = export("Blue pieces and wires.", "#459fff")
    green: Color = export("Green pieces and wires.", "#43d17f")
    yellow: Color = export("Yellow pieces and wires.", "#ffd04a")
    purple: Color = export("Purple pieces and wires.", "#ab78ff")
    pink: Color = export("Pink pieces and wires.", "#ff88c8")
    orange: Color = export("Orange pieces and wires.", "#ff9840")
    cyan: Color = export("Cyan pieces and wires.", "#45dbe6")


class Fonts(Exports):
    """Font files. Letters that one lacks come from the system's fonts."""

    text: FontFile | None = export("For all words and numbers.", None)
    title: FontFile | None = export("For headings. Default: `text`.", None)


class Theme(Exports):
    """A theme file."""

    extends: Located | None = export("A built-in theme or a theme file to start from. Default: `dark`.", None)
    colors: Colors = export("Colours, by role.", {})
    images: dict[str, ImageFile] = export("Pictures in place of those that are drawn, by name.", {})
    sounds: dict[str, SoundFile] = export("Sounds by name: in place of built-in ones, or for `sound()`.", {})
    fonts: Fonts = export("Font files.", {})
    hue_step: float = export("Degrees of hue from one slab of a stack to the next.", 5, ge=-180, le=180)
    outlines: bool = export("Draw strong outlines, and no faint ornament.", False)


def read_theme(name: Text, files: Files) -> Theme:
    """A built-in theme by name, or a theme file. Faults go to `files.report`, or are raised."""
    theme = validate(Theme, _with_bases(name, files), files.report) or Theme()
    used = [*theme.images.values(), *theme.sounds.values(), theme.fonts.text, theme.fonts.title]
    files.wanted.update(path.resolve() for path in used if path)
    return theme


def load_theme(name: str = DEFAULT) -> Theme:
    """A built-in theme, or a file from the current folder. Raises `PuzzleError` with every fault in it."""
    return _built_in(name.lower()) if name.lower() in BUILT_IN else _load(name)


def _load(name: str) -> Theme:
    files, theme = Files(Report()), Theme()
    with files.report.catching():
        theme = read_theme(as_text(name), files)
    files.report.raise_if_any()
    return theme


_built_in = cache(_load)


def _with_bases(name: Text, files: Files) -> dict[str, Any]:
    chain: dict[str, dict[str, Any]] = {}
    while True:
        path = _FOLDER / f"{name.lower()}.yaml" if name.lower() in BUILT_IN else name.as_path()
        if not path.suffix and "\0" not in name and not files.exists(path):
            hint = suggest(name, BUILT_IN)
            raise PuzzleError.at(place_of(name), f"There is no theme {quoted(name)}.{hint}")
        data = files.read(path, name, Theme)
        if os.path.realpath(path) in chain:
            raise PuzzleError.at(place_of(name), f"{quoted(name)} extends itself, by way of this line.")
        if len(chain) == limits.NESTING:
            raise PuzzleError.at(place_of(name), f"Themes extend each other at most {limits.NESTING} deep.")
        chain[os.path.realpath(path)] = data
        if not isinstance(data.get("extends"), Text):
            break
        name = data["extends"]
    *layers, merged = chain.values()
    for layer in reversed(layers):
        merged = merge_values(merged, layer)
    return dict(without_nulls(merged))
