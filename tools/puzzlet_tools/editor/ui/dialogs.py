"""Dialogs, one at a time over the dimmed editor."""

from collections.abc import Callable, Mapping

from imgui_bundle import imgui

from puzzlet_tools.editor.ui import theme, widgets

Answer = Callable[[], object] | None


class Dialog:
    """Subclasses draw their `body`, and call `close` when they are done."""

    title = ""
    width = 440.0
    is_open = True
    can_be_dismissed = True

    @property
    def has_news(self) -> bool:
        """Whether it has changed with no input, and needs a frame."""
        return False

    @property
    def words(self) -> str:
        """The text in it, which may need another font."""
        return "".join(each for each in vars(self).values() if isinstance(each, str))

    def body(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.is_open = False

    def buttons(self, answers: Mapping[str, Answer], *, ready: object = True) -> None:
        """At the bottom right. The first is what Enter does, and needs `ready`."""
        widths = [max(84, imgui.calc_text_size(widgets.shown(name)).x + 24) for name in answers]
        imgui.dummy((0, 6))
        imgui.set_cursor_pos_x(imgui.get_window_width() - sum(widths) - 6 * len(widths) - 10)
        entered = imgui.is_key_pressed(imgui.Key.enter, False) or imgui.is_key_pressed(
            imgui.Key.keypad_enter, False
        )
        for index, (name, answer) in enumerate(answers.items()):
            is_first = index == 0 and answer is not None
            with widgets.enabled(ready or not is_first):
                clicked = widgets.button(name, on=is_first, width=widths[index])
            imgui.same_line()
            if clicked or (is_first and ready and entered and not imgui.is_window_appearing()):
                self.answer(answer)
        imgui.new_line()

    def answer(self, answer: Answer) -> None:
        """It stays open if the answer raises, so nothing that was typed is lost."""
        if answer:
            answer()
        self.close()


class Question(Dialog):
    """A text, and a button for each answer. An answer of None only closes it."""

    def __init__(self, title: str, text: str, answers: Mapping[str, Answer]) -> None:
        self.title, self.text, self.answers = title, text, answers
        self.can_be_dismissed = None in answers.values()

    def body(self) -> None:
        widgets.paragraph(self.text, theme.TEXT)
        self.buttons(self.answers)


class Prompt(Dialog):
    """Asks for one line of text."""

    def __init__(self, title: str, help: str, value: str, accept: Callable[[str], object]) -> None:
        self.title, self.help, self.value, self.accept = title, help, value, accept

    def body(self) -> None:
        widgets.paragraph(self.help)
        self.value = focused_text("Name", self.value)
        self.buttons(
            {"OK": lambda: self.accept(self.value.strip()), "Cancel": None}, ready=self.value.strip()
        )


def focused_text(name: str, value: str) -> str:
    """A text box that has the keyboard when its dialog opens."""
    if imgui.is_window_appearing():
        imgui.set_keyboard_focus_here()
    imgui.set_next_item_width(-1)
    return imgui.input_text(f"##{name}", value, imgui.InputTextFlags_.auto_select_all)[1]


def begin(dialog: Dialog) -> bool:
    """Open a dialog's window. If this returns true, draw its body and call `end`."""
    name = f"dialog {id(dialog)}"
    if not imgui.is_popup_open(name):
        imgui.open_popup(name)
    imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.always, (0.5, 0.5))
    imgui.set_next_window_size((min(dialog.width, imgui.get_io().display_size.x - 20), 0))
    imgui.push_style_var(imgui.StyleVar_.window_padding, (16, 14))
    flags = (
        imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_move | imgui.WindowFlags_.no_saved_settings
    )
    is_shown = imgui.begin_popup_modal(name, None, flags)[0]
    imgui.pop_style_var()
    if is_shown:
        with widgets.lettered("bold", 18):
            widgets.text(dialog.title)
        imgui.dummy((0, 2))
    return is_shown


def end(dialog: Dialog) -> None:
    """Close a dialog's window, for good if it is done or Escape dismisses it."""
    if dialog.can_be_dismissed and imgui.is_key_pressed(imgui.Key.escape, False):
        dialog.close()
    if not dialog.is_open:
        imgui.close_current_popup()
    imgui.end_popup()
