"""A condition as rows: a picture, a name, a comparison and an amount. Its text is one click away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from imgui_bundle import imgui

from puzzlet.faults import Message
from puzzlet_tools.editor.model.completions import Offer
from puzzlet_tools.editor.model.conditions import Joiner, Purpose, Row, first_row, joined, row_of, rows_of
from puzzlet_tools.editor.model.statements import plain_text, quoted_text
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.pictures import Texture
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_SIGNS = {
    ">=": ("≥", "At least"),
    "<=": ("≤", "At most"),
    "==": ("=", "Exactly"),
    ">": (">", "Over"),
    "<": ("<", "Under"),
    "!=": ("≠", "Anything but"),
}
_TRUTHS = {"": "Yes", "not": "No"}
_SIGN_WIDTH, _AMOUNT_WIDTH, _GAP = 28, 62, 3
_LIST_WIDTH = 340
_MOST_NAMES = 150


@dataclass
class ConditionRows:
    """`write` gets the condition, or None for none, and whether more typing may follow."""

    write: Callable[[str | None, bool], None]
    offers: Callable[[], Sequence[Offer]]
    offer: Callable[[str], Offer | None]
    picture: Callable[[str], Texture | None] = lambda _: None
    suggested: Sequence[str] = ()
    """Whole terms, which come first in the list."""
    purpose: Purpose = "win"

    def show(self, title: str, help: str, value: object, joiner: Joiner = "and") -> None:
        """Draw a condition whose terms are joined by `joiner`."""
        with widgets.scoped(title):
            rows = rows_of(value, joiner)
            imgui.align_text_to_frame_padding()
            widgets.text(title, theme.TEXT if rows else theme.MUTED)
            widgets.tip(help)
            flips = widgets.at_the_end("code", "Show the expression", 1, on=widgets.toggled("as text"))
            adds = widgets.at_the_end("plus", Message("Add to {list}", list=Message(title)))
            with widgets.popup("add", adds, _LIST_WIDTH) as is_open:
                if is_open and (new := self._pick(rows)):
                    self.write(joined([*rows, new], joiner), False)
            if widgets.toggled("as text", flips):
                self._text(title, str(value or "").strip())
                return
            for index, row in enumerate(rows):
                with widgets.scoped(index):
                    changed, is_typing = self._row(row), imgui.is_any_item_active()
                    is_removed = widgets.at_the_end("xmark", "Remove")
                if is_removed or changed != row:
                    self.write(
                        joined([*rows[:index], *[changed] * (not is_removed), *rows[index + 1 :]], joiner),
                        is_typing and not is_removed,
                    )

    def _text(self, title: str, text: str) -> None:
        imgui.set_next_item_width(-1)
        if (typed := widgets.text_area(f"{title} text", text)) is not None:
            self.write(" ".join(typed.split("\n")).strip() or None, True)

    def _pick(self, taken: Sequence[Row] = ()) -> Row | None:
        suggested = [
            row for row in map(row_of, self.suggested) if row.name not in [each.name for each in taken]
        ]
        names, offers = {row.name for row in suggested}, self.offers()
        if len(offers) > _MOST_NAMES:
            offers = sorted(offers, key=lambda offer: isinstance(offer.value, str))[:_MOST_NAMES]
        if self.purpose in ("lose", "stars"):
            offers = sorted(offers, key=lambda offer: offer.text not in ("moves", "seconds"))
        picked = None
        for row in [
            *suggested,
            *(first_row(each.text, each.value, self.purpose) for each in offers if each.text not in names),
        ]:
            offer, (x, y) = self.offer(row.name), imgui.get_cursor_screen_pos()
            imgui.indent(BUTTON)
            with widgets.scoped(row.text):
                if widgets.row(Own(offer.label if offer else row.text), note=Own(row.name)):
                    picked = row
            widgets.tip(offer.help if offer else "")
            imgui.unindent(BUTTON)
            if imgui.is_item_visible() and (texture := self.picture(row.name)):
                texture.draw((x, y - 1), (20, 20))
        return picked

    def _row(self, row: Row) -> Row:
        offer, (x, y) = self.offer(row.name), imgui.get_cursor_screen_pos()
        imgui.dummy((BUTTON, BUTTON))
        if texture := self.picture(row.name):
            texture.draw((x, y), (BUTTON, BUTTON))
        else:
            symbol = theme.icon(_symbol(row, offer))
            left = x + (BUTTON - imgui.calc_text_size(symbol).x) / 2
            imgui.get_window_draw_list().add_text((left, y + 4), theme.packed(theme.MUTED), symbol)
        imgui.same_line(0, _GAP)
        if offer is None:
            imgui.set_next_item_width(-BUTTON - 2)
            typed = widgets.settled_text("Term", row.text)
            return row_of(typed) if typed else row
        amount_width = _AMOUNT_WIDTH * (1.7 if isinstance(offer.value, str) else 1)
        imgui.set_next_item_width(-BUTTON - 2 - _SIGN_WIDTH - amount_width - 2 * _GAP)
        with widgets.dropdown("What", Own(offer.label), _LIST_WIDTH) as is_open:
            picked = self._pick() if is_open else None
        widgets.tip(Own(f"{offer.label}\n{row.text}"))
        imgui.same_line(0, _GAP)
        if row.sign in _TRUTHS:
            imgui.set_next_item_width(-BUTTON - 2)
            sign = widgets.choose("Holds", row.sign, _TRUTHS)
            return picked or (row if sign is None else row.changed(sign=sign))
        return picked or _comparison(row, offer)


def _symbol(row: Row, offer: Offer | None) -> str:
    if offer is None:
        return "code"
    usual = "flag-checkered" if isinstance(offer.value, bool) else "hashtag"
    return {"moves": "shoe-prints", "seconds": "stopwatch", "stars": "star"}.get(
        row.name.rpartition(".")[2], usual
    )


def _comparison(row: Row, offer: Offer) -> Row:
    imgui.set_next_item_width(_SIGN_WIDTH)
    with widgets.dropdown("Comparison", _SIGNS[row.sign][0], 150) as is_open:
        for sign, (symbol, words) in _SIGNS.items() if is_open else ():
            if widgets.row(words, sign == row.sign, note=symbol):
                row = row.changed(sign=sign)
    imgui.same_line(0, _GAP)
    imgui.set_next_item_width(-BUTTON - 2)
    text = plain_text(row.amount) if isinstance(offer.value, str) else None
    if text is not None and offer.words:
        picked = widgets.choose("Amount", text, {each.value: each.label for each in offer.words})
        return row.changed(amount=quoted_text(picked)) if picked else row
    changed, typed = imgui.input_text(
        "##Amount", row.amount if text is None else text, imgui.InputTextFlags_.auto_select_all
    )
    new = row.changed(amount=typed.strip() if text is None else quoted_text(typed))
    # An amount that is half typed is not written, or the row would turn into text under the pointer.
    return new if changed and row_of(new.text) == new else row
