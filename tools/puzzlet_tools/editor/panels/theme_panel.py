"""The theme: its colours, and the images, sounds and fonts that replace the built-in ones."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.editing import get
from puzzlet.definition.keys import GameKeys, PuzzleKeys
from puzzlet.definition.theme import Colors, Fonts, Theme
from puzzlet.faults import Message
from puzzlet.stage.sound.synth import RECIPES
from puzzlet_tools.editor.files.assets import FONTS, IMAGES, SOUNDS
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.theme_edits import ThemeEdits
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.file_dialog import FileDialog
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_BASES = {"dark": "Dark", "light": "Light", "high-contrast": "High contrast"}
_SUFFIXES = {"images": IMAGES, "sounds": SOUNDS, "fonts": FONTS}


def show(context: PanelContext) -> None:
    session = context.session
    edits = ThemeEdits(session)
    current = (session.project.workspace.theme if edits.is_of_game else None) or context.canvas.look.theme
    form, keys = (context.form(), GameKeys) if session.is_game_file else (context.top_form(), PuzzleKeys)
    form.show(fields_of(keys), ["backdrop"])
    widgets.heading("The theme of the whole game" if edits.is_of_game else "The theme of this level")
    forms.label("Start from", fields_of(Theme)["extends"].help)
    if picked := widgets.choose("Start from", edits.base, _BASES):
        edits.set_base(picked)
    for fault in session.project.workspace.theme_faults if edits.is_of_game else ():
        widgets.paragraph(fault.message, theme.BAD)
    if widgets.section("Colours"):
        _colors(edits, current.colors)
    if widgets.section("Images"):
        widgets.paragraph("Click a name to pick a file, or drop a file on it. It is copied into the game.")
        _files(context, edits, "images", ["background", *sorted(context.canvas.image_names), *current.images])
    if widgets.section("Sounds", unfolded=False):
        _files(context, edits, "sounds", [*current.sounds, *RECIPES])
    if widgets.section("Fonts", unfolded=False):
        _files(context, edits, "fonts", fields_of(Fonts))
    # A file that is dropped beside the names is added under its own, for parts and for `sound()`.
    for key in ("images", "sounds") if imgui.is_window_hovered() else ():
        for file in context.editor.take_dropped(_SUFFIXES[key]):
            ThemeEdits(session).use_file((key, file.stem), file)


def _colors(edits: ThemeEdits, colors: Colors) -> None:
    half = imgui.get_content_region_avail().x / 2
    for index, (role, field) in enumerate(fields_of(Colors).items()):
        with widgets.scoped(role):
            if index % 2:
                imgui.same_line(half + 10)
            old, is_set = getattr(colors, role), get(edits.own, ["colors", role]) is not None
            changed, new = imgui.color_edit3(
                f"##{role}", [part / 255 for part in old[:3]], imgui.ColorEditFlags_.no_inputs
            )
            imgui.get_window_draw_list().add_rect(
                imgui.get_item_rect_min(), imgui.get_item_rect_max(), theme.packed(theme.HOVERED), 4
            )
            if changed:
                opacity = f"{old[3]:02x}" * (old[3] < 255)
                edits.set(("colors", role), forms.color_text(new) + opacity, True)
            imgui.same_line()
            widgets.text(forms.titled(role), theme.TEXT if is_set else theme.MUTED)
            widgets.tip(field.help)
            if is_set:
                imgui.same_line()
                if widgets.icon_button("rotate-left", "Back to the default"):
                    edits.set(("colors", role), None)


def _files(context: PanelContext, edits: ThemeEdits, key: str, names: Iterable[str]) -> None:
    for name in dict.fromkeys(names):
        written, use = get(edits.own, [key, name]), partial(_use, context, key, name)
        with widgets.scoped((key, name)):
            (x, y), width = (
                imgui.get_cursor_screen_pos(),
                imgui.get_content_region_avail().x - 2 * (BUTTON + 2),
            )
            if widgets.row(
                Own(name), note=Own(Path(str(written)).name) if written else "Built in", width=width
            ):
                title = Message("Pick a file for {name}", name=name)
                context.editor.dialogs.append(FileDialog(title, "Use", None, use, suffixes=_SUFFIXES[key]))
            if imgui.is_item_hovered() and (dropped := context.editor.take_dropped(_SUFFIXES[key])):
                use(dropped[0])
            if key == "sounds" and widgets.at_the_end("play", "Listen", 1):
                context.canvas.play_sound(name)
            elif (
                key == "images"
                and written
                and edits.file
                and (texture := context.canvas.pictures.of_file(edits.file.path.parent / written, 24))
            ):
                texture.draw((x + width + 2, y - 1), (20, 20))
            if written and widgets.at_the_end("rotate-left", "Back to the default"):
                edits.set((key, name), None)


def _use(context: PanelContext, key: str, name: str, file: Path) -> None:
    ThemeEdits(context.session).use_file((key, name), file)
