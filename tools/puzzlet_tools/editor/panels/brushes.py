"""The component's brushes, the chosen one's options, and its actions."""

from imgui_bundle import imgui

from puzzlet.plugin.brushes import Brushes, Layer, Option
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.overlays import color_of
from puzzlet_tools.editor.canvas.play_modes import Preview
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets


def show(context: PanelContext) -> None:
    canvas, session = context.canvas, context.session
    if session.is_game_file:
        return
    paint_tool, rule_editor = canvas.editor.paint_tool, session.rule_editor
    if rule_editor.brushes is None:
        widgets.paragraph("Click a board to paint on it.")
        return
    chosen, half = paint_tool.brush(rule_editor), (imgui.get_content_region_avail().x - 6) / 2
    imgui.push_style_var(imgui.StyleVar_.button_text_align, (0, 0.5))
    for index, brush in enumerate(paint_tool.brushes(rule_editor)):
        if index % 2:
            imgui.same_line()
        is_on = brush is chosen and paint_tool.tool in ("draw", "rectangle", "fill")
        if widgets.button(brush.name, brush.icon, brush.help, on=is_on, width=half):
            paint_tool.choose(rule_editor, brush)
            canvas.start(None)
    imgui.pop_style_var()
    if chosen is None:
        widgets.paragraph("Drag the handles on the canvas.")
    for option in chosen.options if chosen else ():
        with widgets.scoped(option.label):
            _option(canvas, session, option)
    _actions(canvas, session, rule_editor.brushes)
    if len(rule_editor.layers) > 1:
        widgets.heading("Layers of the board")
        for index, layer in enumerate(rule_editor.layers):
            with widgets.scoped(layer.path):
                _layer(session, layer, can_hide=index > 0)


def _layer(session: Session, layer: Layer, *, can_hide: bool) -> None:
    """A hidden layer is locked too, so that nothing is painted unseen."""
    path = layer.path
    is_hidden, is_locked = path in session.hidden, path in session.locked
    imgui.align_text_to_frame_padding()
    widgets.text(
        forms.titled(str(path[-2] if len(path) > 2 else path[-1])), theme.MUTED if is_hidden else theme.TEXT
    )
    if can_hide and widgets.at_the_end(
        "eye-slash" if is_hidden else "eye", "Hide or show the layer", 1, on=is_hidden
    ):
        session.hidden ^= {path}
        session.locked = session.locked - {path} if is_hidden else session.locked | {path}
        session.reload()
    with widgets.enabled(not is_hidden):
        if widgets.at_the_end("lock" if is_locked else "lock-open", "Lock or unlock the layer", on=is_locked):
            session.locked ^= {path}


def _actions(canvas: Canvas, session: Session, brushes: Brushes) -> None:
    paint_tool, actions = canvas.editor.paint_tool, brushes.actions()
    has_preview = type(brushes).preview is not Brushes.preview
    if actions or has_preview:
        widgets.heading("Actions")
    for index, action in enumerate(actions):
        if index:
            widgets.flow_on(imgui.calc_text_size(widgets.shown(action.name)).x + 36)
        if widgets.button(action.name, action.icon, action.help):
            paint_tool.act(session, action)
    is_previewing = isinstance(canvas.mode, Preview)
    if has_preview and widgets.button("Preview", "film", "Watch it play, over and over.", on=is_previewing):
        canvas.start(None if is_previewing else Preview)


def _option(canvas: Canvas, session: Session, option: Option) -> None:
    paint_tool, rule_editor = canvas.editor.paint_tool, session.rule_editor
    value = new = paint_tool.option(rule_editor, option)
    if isinstance(value, bool) and not option.choices:
        new = imgui.checkbox(widgets.labelled(option.label), value)[1]
    else:
        widgets.heading(option.label)
        imgui.set_next_item_width(-1)
    if option.choices:
        for index, choice in enumerate(option.choices):
            width = imgui.calc_text_size(widgets.shown(choice.label)).x + (32 if choice.color else 16)
            if index:
                widgets.flow_on(width)
            (x, y), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
            with widgets.scoped(index), widgets.lit(choice.value == value):
                if imgui.button(f"###{choice.label}", (width, 0)):
                    new = choice.value
            widgets.tip(choice.help)
            if choice.color:
                draw.add_circle_filled((x + 13, y + 11), 6, theme.packed(color_of(choice.color, canvas.look)))
            draw.add_text(
                (x + (24 if choice.color else 8), y + 4),
                theme.packed(theme.TEXT),
                widgets.shown(choice.label),
            )
    elif option.bounds:
        new = imgui.slider_int(f"##{option.label}", value, *option.bounds)[1]
    elif not isinstance(value, bool):
        new = imgui.input_text(f"##{option.label}", str(value or ""))[1]
    if new != value:
        paint_tool.set_option(rule_editor, option, new)
