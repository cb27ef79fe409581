"""The component's brushes, the chosen one's options, and its actions."""

from imgui_bundle import imgui

from puzzlet.faults import printable
from puzzlet.plugin.brushes import Brushes, Option
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.canvas.overlays import color_of
from puzzlet_tools.editor.canvas.play_modes import Preview
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets


def show(canvas: Canvas, session: Session) -> None:
    paint_tool, rule_editor = canvas.editor.paint_tool, session.rule_editor
    if rule_editor.brushes is None:
        widgets.paragraph("Brushes appear here once a rule is chosen and its board loads.")
        return
    chosen, half = paint_tool.brush(rule_editor), (imgui.get_content_region_avail().x - 6) / 2
    imgui.push_style_var(imgui.StyleVar_.button_text_align, (0, 0.5))
    for index, brush in enumerate(paint_tool.brushes(rule_editor)):
        if index % 2:
            imgui.same_line()
        is_on = brush is chosen and paint_tool.tool in ("draw", "rectangle", "fill")
        if widgets.button(brush.name, brush.icon, brush.help, on=is_on, width=half):
            paint_tool.choose(rule_editor, brush)
            canvas.mode = None
    imgui.pop_style_var()
    if chosen is None:
        widgets.paragraph("Drag the handles on the canvas.")
    for option in chosen.options if chosen else ():
        with widgets.scoped(option.label):
            _option(canvas, session, option)
    actions = rule_editor.brushes.actions()
    has_preview = type(rule_editor.brushes).preview is not Brushes.preview
    if actions or has_preview:
        widgets.heading("Actions")
    for index, action in enumerate(actions):
        if index:
            widgets.flow_on(imgui.calc_text_size(action.name).x + 36)
        if widgets.button(action.name, action.icon, action.help):
            paint_tool.act(session, action)
    is_previewing = isinstance(canvas.mode, Preview)
    if has_preview and widgets.button("Preview", "film", "Watch it play, over and over.", on=is_previewing):
        if is_previewing:
            canvas.mode = None
        else:
            canvas.preview()


def _option(canvas: Canvas, session: Session, option: Option) -> None:
    paint_tool, rule_editor = canvas.editor.paint_tool, session.rule_editor
    value = new = paint_tool.option(rule_editor, option)
    if isinstance(value, bool) and not option.choices:
        new = imgui.checkbox(option.label, value)[1]
    else:
        widgets.heading(option.label)
        imgui.set_next_item_width(-1)
    if option.choices:
        for index, choice in enumerate(option.choices):
            width = imgui.calc_text_size(choice.label).x + (32 if choice.color else 16)
            if index:
                widgets.flow_on(width)
            (x, y), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
            with widgets.scoped(index):
                if widgets.button(f"###{choice.label}", on=choice.value == value, width=width):
                    new = choice.value
            if choice.color:
                draw.add_circle_filled((x + 13, y + 11), 6, theme.packed(color_of(choice.color, canvas.look)))
            draw.add_text(
                (x + (24 if choice.color else 8), y + 4), theme.packed(theme.TEXT), printable(choice.label)
            )
    elif option.bounds:
        new = imgui.slider_int(f"##{option.label}", value, *option.bounds)[1]
    elif not isinstance(value, bool):
        new = imgui.input_text(f"##{option.label}", str(value or ""))[1]
    if new != value:
        paint_tool.set_option(rule_editor, option, new)
