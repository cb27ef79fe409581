"""Forms, built from declared settings."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import DataPath, get
from puzzlet.definition.editing.values import spelled
from puzzlet.faults import Fault, Message
from puzzlet.source import Text
from puzzlet_tools.editor.model.completions import Offer
from puzzlet_tools.editor.model.fields import Field
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_LABEL_SHARE = 0.36
_FORM_NAMES = {
    "list": "Write it as a list",
    "named": "Write it as named values",
    "group": "Write it as a group",
    "choice": "Write it as a word",
}
_AWAITS_A_VALUE = re.compile(r"([-+*/%<>=(,]|\b(and|or|not|if|else))$")
_ITEM = re.compile(r"(?:\([^()]*(?:\([^()]*\)[^()]*)*\)|[^,])+")
"""Of a list on one line. A comma within brackets belongs to an expression."""
_PROSE = ("description", "help", "solution")
_MOST_ITEMS_SHOWN = 60


def titled(name: str) -> str:
    """A setting's name as its label."""
    return name.replace("_", " ").capitalize()


def color_text(parts: Iterable[float]) -> str:
    """A colour from the picker, in which any number can be typed, as a file writes it."""
    return "#" + bytes(max(0, min(round(part * 255), 255)) for part in parts).hex()


def label(name: str, help: str = "", is_set: bool = True) -> None:
    """The left part of a row. What follows it is as wide as the rest, but for one button."""
    imgui.align_text_to_frame_padding()
    widgets.text(name, theme.TEXT if is_set else theme.MUTED)
    widgets.tip(help)
    _to_value_column()


def _to_value_column() -> None:
    imgui.same_line()
    imgui.set_cursor_pos_x(max(imgui.get_cursor_pos_x(), imgui.get_window_width() * _LABEL_SHARE))
    imgui.set_next_item_width(-BUTTON - 2)


def offer_menu(offers: Callable[[], Sequence[Offer]]) -> str | None:
    """A button, beside a text box, that lists the names which may go into it."""
    picked = None
    imgui.same_line(0, 2)
    with widgets.popup("names", widgets.icon_button("caret-down", "Names"), 380) as is_open:
        for offer in offers() if is_open else ():
            if widgets.row(offer.label or Own(offer.text), note=Own(offer.text)):
                picked = offer.text
            widgets.tip(offer.help)
    return picked


def _fits_a_line(declared: Field, field: Field, value: Any, name: str) -> bool:
    """A list of words or of sizes does. In a list of conditions, rules or sentences, each gets a line."""
    item = field.forms[0]
    is_sentence = item.kind == "text" and item.format in ("", "expression") and declared.kind == "list"
    has_phrases = isinstance(value, list) and any(re.search(r"\s|,", str(each)) for each in value)
    is_being_typed = imgui.internal.get_active_id() == imgui.get_id(f"##{name}")
    return item.is_word and not is_sentence and (is_being_typed or not has_phrases)


def _is_painted(value: Any) -> bool:
    """Whether a map is more than the one token, or the short row, that can be typed."""
    items = value if isinstance(value, list) else [value]
    return len(items) > _MOST_ITEMS_SHOWN or any(len(str(each).split(None, 1)) > 1 for each in items)


def _with_name(current: str, name: str, field: Field) -> str:
    """A text box's content, once a name has been picked for it."""
    current = current.rstrip()
    if current and field.kind == "list":
        return f"{current}, {name}"
    return f"{current} {name}" if field.format == "expression" and _AWAITS_A_VALUE.search(current) else name


@dataclass
class Form:
    """`write` gets a path, the value or None to remove it, and whether more typing may follow."""

    data: Mapping[str, Any]
    write: Callable[[DataPath, Any, bool], None]
    offers: Callable[[DataPath, Field], Callable[[], Sequence[Offer]] | None] = lambda path, field: None
    rename: Callable[[DataPath, str], None] | None = None
    blank_map: Callable[[], str] = lambda: "0"
    color_of: Callable[[str], theme.Rgba] = lambda name: theme.MUTED
    faults: Sequence[Fault] = ()
    """Each is shown under the field that holds its place."""
    special: Callable[["Form", DataPath, Field], bool] = lambda form, path, field: False
    """It may draw a setting's whole row itself, and returns whether it has."""

    def show(
        self, fields: Mapping[str, Field], names: Iterable[str] | None = None, at: DataPath = ()
    ) -> None:
        """Draw these of the fields, or all of them, for the values under `at`."""
        for name in fields if names is None else names:
            with widgets.scoped(name):
                self._row((*at, name), fields[name], titled(name))

    def _row(self, path: DataPath, declared: Field, name: str) -> None:
        value = get(self.data, path)
        field = declared.form_of(value)
        if self.special(self, path, field):
            return
        if field.kind in ("group", "named") or (
            field.kind == "list" and not _fits_a_line(declared, field, value, name)
        ):
            self._branch(path, declared, name, value)
            return
        help = Message("{help} Right-click to write it in another form.", help=Message(field.help))
        label(name, help if declared.kind == "either" else field.help, value is not None)
        self._forms_menu(path, declared, value)
        imgui.set_next_item_width(-BUTTON - 2)
        self._value(path, field, value, name)
        if (
            value is not None
            and not field.required
            and widgets.at_the_end("rotate-left", "Back to the default")
        ):
            self.write(path, None, False)
        self.show_fault(value)

    def show_fault(self, value: object) -> None:
        """Say what is wrong with a value, if anything is."""
        for fault in self.faults if isinstance(value, Text) else ():
            assert isinstance(value, Text)
            if (
                fault.place
                and fault.place.line - 1 == value.line
                and 0 < fault.place.column - value.column <= len(value) + 2
            ):
                widgets.paragraph(fault.message, theme.BAD)

    def _forms_menu(self, path: DataPath, declared: Field, value: Any) -> None:
        """On a right click on its name, a setting that has several forms is rewritten in another."""
        if declared.kind == "either" and imgui.begin_popup_context_item("forms"):
            for form in declared.forms:
                if widgets.row(_FORM_NAMES.get(form.kind, "Write it as one value")):
                    names = value if isinstance(value, list | dict) else declared.default or ()
                    if form.kind == "named" and isinstance(names, list):
                        self.write(path, {name: form.forms[0].starter() for name in names}, False)
                    elif form.kind != declared.form_of(value).kind:
                        self.write(path, list(names) if form.kind == "list" else form.starter(), False)
            imgui.end_popup()

    def _branch(self, path: DataPath, declared: Field, name: str, value: Any) -> None:
        field = declared.form_of(value)
        if field.kind == "group" and field.default is None and not field.required:
            label(name, field.help, value is not None)
            if imgui.checkbox(f"##{name}", value is not None)[0]:
                self.write(path, field.starter(self.blank_map()) if value is None else None, False)
            is_open = value is not None
        else:
            imgui.align_text_to_frame_padding()
            widgets.text(name, theme.TEXT if value else theme.MUTED)
            widgets.tip(field.help)
            self._forms_menu(path, declared, value)
            is_open = True
            if field.kind != "group":
                self._adder(path, field, name, value)
        if is_open:
            imgui.indent()
            self._inside(path, field, value)
            imgui.unindent()

    def _adder(self, path: DataPath, field: Field, name: str, value: Any) -> None:
        item = field.forms[0]
        if field.kind == "list":
            if widgets.at_the_end("plus", Message("Add to {list}", list=Message(name))):
                first = item.starter(self.blank_map())
                self.write(path, [*(value if isinstance(value, list) else ()), first], False)
            return
        _to_value_column()
        key = widgets.settled_text(Message("Add to {list}", list=Message(name)), "", "Type a name to add")
        if key and get(value, [key]) is None:
            self.write(
                (*path, key),
                item.starter(self.blank_map()) if item.kind != "text" else 0 if item.format else key,
                False,
            )

    def items(self, path: DataPath, field: Field) -> None:
        """The rows of a list or of named values, with no heading."""
        self._inside(path, field, get(self.data, path))

    def _inside(self, path: DataPath, field: Field, value: Any) -> None:
        if field.kind == "group":
            self.show(field.parts, at=path)
            return
        keys: list[Any] = list(
            range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
        )
        for key in keys[:_MOST_ITEMS_SHOWN]:
            with widgets.scoped(key):
                self._item((*path, key), field.forms[0], value[key])
        if len(keys) > _MOST_ITEMS_SHOWN:
            widgets.paragraph(
                Message("There are {count} more in the YAML.", count=len(keys) - _MOST_ITEMS_SHOWN)
            )

    def _item(self, path: DataPath, declared: Field, value: Any) -> None:
        key, field = path[-1], replace(declared.form_of(value), required=True)
        group = next((each for each in (field, *declared.forms) if each.kind == "group"), None)
        is_nested = field.kind in ("group", "named") or (field.kind == "list" and not field.forms[0].is_word)
        if isinstance(key, str):
            imgui.set_next_item_width(imgui.get_window_width() * _LABEL_SHARE - imgui.get_cursor_pos_x() - 6)
            if name := widgets.settled_text("name", key):
                self._rename(path, name)
            _to_value_column()
        else:
            imgui.set_next_item_width(-BUTTON - 2)
        if field.kind == "named":
            imgui.dummy((0, 0))
            self._adder(path, field, str(key), value)
        elif is_nested:
            written = (
                ", ".join(widgets.shown(titled(name)) for name in value) if isinstance(value, dict) else ""
            )
            imgui.align_text_to_frame_padding()
            room = imgui.get_content_region_avail().x - 2 * (BUTTON + 2)
            widgets.text(Own(widgets.fitted(Own(written), room)), theme.MUTED)
        else:
            imgui.set_next_item_width(-(BUTTON + 2) * (2 if group else 1))
            self._value(path, field, value, str(key))
        if group:
            is_nested = self._unfolds(path, group, value)
        if widgets.at_the_end("xmark", "Remove"):
            is_last = len(get(self.data, path[:-1])) == 1 and len(path) == 2
            self.write(path[:-1] if is_last else path, None, False)
        if is_nested:
            imgui.indent()
            self._inside(path, field, value)
            imgui.unindent()

    def _unfolds(self, path: DataPath, group: Field, value: Any) -> bool:
        """The button that shows an item's settings. An item that is one word is the short form of its first."""
        is_open = widgets.toggled("unfolded") and isinstance(value, dict)
        if widgets.at_the_end("chevron-down" if is_open else "chevron-right", "Its settings", 1):
            widgets.toggled("unfolded", widgets.toggled("unfolded") == is_open)
            if not isinstance(value, dict):
                self.write(path, {next(iter(group.parts)): value}, False)
        return is_open

    def _rename(self, path: DataPath, name: str) -> None:
        siblings = get(self.data, path[:-1])
        if self.rename:
            self.rename(path, name)
        elif name not in siblings:
            self.write(
                path[:-1], {name if key == path[-1] else key: each for key, each in siblings.items()}, False
            )

    def _value(self, path: DataPath, field: Field, value: Any, name: str) -> None:
        if field.kind == "truth":
            is_on = spelled(field.default if value is None else value).lower() in ("true", "yes", "on")
            if imgui.checkbox(f"##{name}", is_on)[0]:
                self.write(path, not is_on, False)
        elif field.kind == "choice":
            current = spelled(value or field.default or "")
            if picked := widgets.choose(name, current, field.choices):
                self.write(path, picked, False)
        elif field.kind == "map" and _is_painted(value):
            widgets.text("Painted on the canvas", theme.MUTED)
        elif field.kind == "other" or isinstance(value, dict):
            widgets.text("See the YAML", theme.MUTED)
        else:
            self._typed(path, field, value, name)
        widgets.tip(field.help if not imgui.is_any_item_active() else "")

    def _typed(self, path: DataPath, field: Field, value: Any, name: str) -> None:
        is_list = field.kind == "list" or isinstance(value, list)
        current, hint = (
            ", ".join(map(spelled, each)) if isinstance(each, list) else "" if each is None else spelled(each)
            for each in (value, field.default)
        )
        offers = self.offers(path, field)
        if field.format == "color":
            self._swatch(path, current or hint)
        if offers or field.format == "color":
            imgui.set_next_item_width(-(BUTTON + 2) * (2 if offers else 1))
        has_lines = "\n" in current.rstrip("\n")
        if has_lines or path[-1] in _PROSE or (field.format == "expression" and not is_list):
            wrapped = widgets.text_area(name, current.rstrip("\n"), hint, has_lines=has_lines)
            changed, typed = wrapped is not None, wrapped or ""
        else:
            changed, typed = imgui.input_text_with_hint(f"##{name}", hint, current.rstrip("\n"))
        if offers and (picked := offer_menu(offers)):
            changed, typed = True, _with_name(current, picked, field)
        if changed:
            words = [word.strip() for word in _ITEM.findall(typed) if word.strip()]
            new = words if is_list else typed.strip()
            self.write(path, new if new or field.required else None, True)

    def _swatch(self, path: DataPath, current: str) -> None:
        color = self.color_of(current)[:3] if current else theme.MUTED[:3]
        changed, picked = imgui.color_edit3(
            "##swatch", [part / 255 for part in color], imgui.ColorEditFlags_.no_inputs
        )
        if changed:
            self.write(path, color_text(picked), True)
        imgui.same_line(0, 4)
