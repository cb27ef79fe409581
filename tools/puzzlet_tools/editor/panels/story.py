"""The pages before and after a level or a chapter, and the steps that teach a level."""

from collections.abc import Callable
from functools import partial
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import DataPath, get
from puzzlet_tools.editor.canvas.play_modes import TeachMode
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.forms import Form
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_PORTRAIT = 76
_BUTTONS = 2 * (BUTTON + 2)


def show(context: PanelContext) -> None:
    form = context.form()
    if context.session.is_game_file:
        chapters = form.data.get("chapters")
        for number, chapter in enumerate(chapters if isinstance(chapters, list) else ()):
            with widgets.scoped(number):
                if widgets.section(chapter_title(get(chapter, ["title"]), number)):
                    _story(context, form, ("chapters", number))
        if not chapters:
            widgets.paragraph(
                "Add a chapter in the Levels panel. It can then begin and end with pages of story."
            )
        return
    form = context.top_form()
    if widgets.section("Pages"):
        _story(context, form, ())
    if widgets.section("Teaching"):
        _teaching(context, form)


def _story(context: PanelContext, form: Form, at: DataPath) -> None:
    for key, title, adding in (
        ("intro", "Before play", "Add a page before play"),
        ("outro", "After a win", "Add a page after a win"),
    ):
        pages = _listed(get(form.data, (*at, key)))
        write = partial(form.write, (*at, key))
        imgui.align_text_to_frame_padding()
        widgets.text(title, theme.TEXT if pages else theme.MUTED)
        if widgets.at_the_end("plus", adding):
            # Whoever spoke last most often goes on.
            last = pages[-1] if pages and isinstance(pages[-1], dict) else {}
            write([*pages, {**last, "text": ""}], False)
        with widgets.scoped(key):
            _each(pages, write, partial(_page, context))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


Write = Callable[[Any, bool], None]


def _each(
    items: list[Any], write: Write, show_item: Callable[[Any, Write, Callable[[], None]], None]
) -> None:
    """`show_item` gets an item, what writes it, and what draws the buttons that move and remove it."""

    def put(index: int, item: Any, is_typing: bool) -> None:
        write([*items[:index], item, *items[index + 1 :]], is_typing)

    def buttons(index: int) -> None:
        with widgets.enabled(index):
            if widgets.at_the_end("arrow-up", "Move up", 1):
                write([*items[: index - 1], items[index], items[index - 1], *items[index + 1 :]], False)
        if widgets.at_the_end("xmark", "Remove"):
            write([*items[:index], *items[index + 1 :]] or None, False)

    for index, item in enumerate(items):
        with widgets.scoped(index):
            show_item(item, partial(put, index), partial(buttons, index))
        imgui.separator()


def _words(name: str, text: object) -> str | None:
    imgui.set_next_item_width(-1)
    return widgets.text_area(name, str(text or "").rstrip("\n"), "What the player reads", has_lines=True)


def _page(context: PanelContext, page: Any, write: Write, buttons: Callable[[], None]) -> None:
    """As the player sees it: the picture, and beside it the speaker over the words."""
    keys = page if isinstance(page, dict) else {"text": page}

    def put(key: str, value: str | None, is_typing: bool = False) -> None:
        new = {name: each for name, each in {**keys, key: value}.items() if each or name == "text"}
        write(new if isinstance(page, dict) or len(new) > 1 else new["text"], is_typing)

    if texture := context.picture(keys.get("image"), _PORTRAIT):
        x, y = imgui.get_cursor_screen_pos()
        texture.draw((x, y), (_PORTRAIT, _PORTRAIT))
        imgui.dummy((_PORTRAIT, _PORTRAIT))
        imgui.same_line()
    imgui.begin_group()
    imgui.set_next_item_width(-_BUTTONS)
    changed, speaker = imgui.input_text_with_hint(
        "##Speaker", widgets.shown("Speaker"), str(keys.get("speaker") or "")
    )
    if changed:
        put("speaker", speaker, True)
    buttons()
    if (text := _words("Words of the page", keys.get("text"))) is not None:
        put("text", text, True)
    imgui.set_next_item_width(-BUTTON - 2)
    context.pick_picture("Picture of the page", keys.get("image"), partial(put, "image"))
    if keys.get("image") and widgets.at_the_end("rotate-left", "No picture"):
        put("image", None)
    imgui.end_group()


def _teaching(context: PanelContext, form: Form) -> None:
    steps, write = _listed(form.data.get("teach")), partial(form.write, ("teach",))
    _each(steps, write, _step)
    is_recording = isinstance(context.canvas.mode, TeachMode)
    help = "Play the moves that the player is to be shown. Each becomes a step."
    if widgets.button("Record steps", "circle-dot", help, on=is_recording):
        context.canvas.start(None if is_recording else TeachMode)
    imgui.same_line()
    if widgets.button("Add words", "plus", "A step that only says something."):
        write([*steps, {"say": ""}], False)


def _step(step: Any, write: Write, buttons: Callable[[], None]) -> None:
    keys = step if isinstance(step, dict) else {}
    imgui.align_text_to_frame_padding()
    widgets.text(
        Own(f"{theme.icon('hand-pointer')}  {keys['move']}") if keys.get("move") else "No move", theme.MUTED
    )
    buttons()
    if (text := _words("Words of the step", keys.get("say"))) is not None:
        write({**keys, "say": text}, True)
