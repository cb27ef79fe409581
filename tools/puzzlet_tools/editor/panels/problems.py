"""The level's faults. A click goes to the line and to the cell."""

from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.editing import Spot, outline_of
from puzzlet.faults import Fault
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.panels.source import SourcePanel, is_in
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.widgets import Own

_MOST_SHOWN = 100


def show(source: SourcePanel, context: PanelContext) -> None:
    canvas, session = context.canvas, context.session
    warnings = session.warnings
    faults, failures = [*session.faults, *warnings], session.project.workspace.registry.failures
    if not faults and not failures:
        project = session.project
        is_checked = session.is_game_file or project.undrawn or project.check_of(session.listed)
        widgets.text("No problems." if is_checked else "Checking…", theme.MUTED)
    for index, fault in enumerate(faults[:_MOST_SHOWN]):
        where = f"{Path(fault.place.file).name}:{fault.place.line}" if fault.place else ""
        with widgets.scoped(index):
            badge = verdicts.WARNED if fault in warnings else verdicts.BROKEN
            if widgets.tall_row(fault.message, Own(f"{where}  {fault.cell or ''}"), badge.icon, badge.color):
                go_to(fault, canvas, source, session)
    for failure in failures:
        widgets.paragraph(failure, theme.WARNING)


def go_to(fault: Fault, canvas: Canvas, source: SourcePanel, session: Session) -> None:
    """Show a fault's line, and its cell."""
    if fault.place is None:
        return
    if not is_in(fault, session.document.path):
        canvas.editor.show(session.project.workspace.find(Path(fault.place.file)))
    elif fault.cell:
        session.choose(_spot_at(session, fault.place.line - 1))
        canvas.reveal(fault.cell)
    source.wanted_place = fault.place.line, fault.place.column
    imgui.set_window_focus("###YAML")


def _spot_at(session: Session, line: int) -> Spot:
    """The innermost node whose text holds a line."""
    found = Spot()
    if session.revision.own is not None:
        outline = outline_of(session.document.text)
        for spot in session.revision.spots():
            node = outline.find((*session.listed.root, *spot.path))
            if node and outline.line_of(node.start) <= line <= outline.line_of(node.end):
                found = spot
    return found
