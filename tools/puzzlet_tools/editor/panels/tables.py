"""The component's tables and plots."""

from collections.abc import Sequence

from imgui_bundle import imgui

from puzzlet.plugin.brushes import Delete, Entry, Plot, Set, Sheet
from puzzlet_tools.editor.model.rule_editor import RuleEditor
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets

_MOST_COLUMNS = 64


class TablesPanel:
    def __init__(self) -> None:
        self._rule_editor: RuleEditor | None = None
        self._sheets: Sequence[Sheet] = ()
        self._plots: Sequence[Plot] = ()
        self._came_forward = False

    def come_forward(self, session: Session) -> None:
        """A level that has plots shows them when it is opened. The next one gives the place back."""
        has_plots = bool(session.rule_editor.brushes and session.rule_editor.brushes.plots())
        if has_plots or self._came_forward:
            imgui.set_window_focus("###Tables" if has_plots else "###YAML")
        self._came_forward = has_plots

    def show(self, session: Session) -> None:
        if (rule_editor := session.rule_editor) is not self._rule_editor:
            self._rule_editor, self._sheets, self._plots = rule_editor, (), ()
            if rule_editor.brushes:
                self._sheets, self._plots = rule_editor.brushes.sheets(), rule_editor.brushes.plots()
        if not self._sheets and not self._plots:
            widgets.paragraph("This rule has no tables or plots.")
        width, height = imgui.get_content_region_avail()
        for index, plot in enumerate(self._plots):
            if index % 2:
                imgui.same_line()
            imgui.begin_child(f"plot {index}", ((width - 6) / min(len(self._plots), 2), max(height, 90)))
            widgets.text(plot.title, theme.MUTED)
            widgets.plot(plot.title, (plot.x_label, plot.y_label), plot.lines, -1)
            imgui.end_child()
        for sheet in self._sheets:
            widgets.heading(sheet.title)
            if sheet.help:
                widgets.paragraph(sheet.help)
            _sheet(session, sheet)


def _sheet(session: Session, sheet: Sheet) -> None:
    columns = sheet.columns[:_MOST_COLUMNS]
    flags = imgui.TableFlags_.borders_inner | imgui.TableFlags_.sizing_stretch_same
    if not imgui.begin_table(sheet.title, len(columns), flags):
        return
    for index, title in enumerate(columns):
        imgui.table_setup_column(widgets.labelled(title), 0 if index else imgui.TableColumnFlags_.width_fixed)
    imgui.table_headers_row()
    clipper = imgui.ListClipper()
    clipper.begin(len(sheet.rows))
    while clipper.step():
        for row in sheet.rows[clipper.display_start : clipper.display_end]:
            imgui.table_next_row()
            for cell in row[: len(columns)]:
                imgui.table_next_column()
                if isinstance(cell, Entry):
                    _entry(session, sheet, cell)
                else:
                    imgui.align_text_to_frame_padding()
                    widgets.text(cell, theme.MUTED)
    imgui.end_table()


def _entry(session: Session, sheet: Sheet, entry: Entry) -> None:
    imgui.set_next_item_width(-1)
    typed = widgets.settled_text(".".join(map(str, entry.path)), entry.text)
    if typed is not None:
        with session.notices.guard():
            rule_editor = session.rule_editor.frozen() if sheet.freezes else session.rule_editor
            edit = Set(entry.path, typed) if typed else Delete(entry.path, prune=True)
            session.change(rule_editor.edited([edit]), sheet.title)
