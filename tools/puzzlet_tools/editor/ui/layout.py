"""Where the panels are docked."""

from imgui_bundle import imgui
from imgui_bundle.imgui import internal

from puzzlet_tools.editor.ui import theme, widgets

CANVAS = "Canvas"


def dock_space(reset: bool) -> None:
    """The first time, and on `reset`, the panels go to their usual places."""
    space, viewport = imgui.get_id("panels"), imgui.get_main_viewport()
    if reset or internal.dock_builder_get_node(space) is None:
        internal.dock_builder_remove_node(space)
        internal.dock_builder_add_node(space, internal.DockNodeFlagsPrivate_.dock_space)
        internal.dock_builder_set_node_size(space, viewport.work_size)
        width = viewport.work_size.x
        left, rest = _split(space, imgui.Dir.left, min(0.24, 250 / width))
        right, middle = _split(rest, imgui.Dir.right, min(0.38, 350 / (width - 250)))
        below, canvas = _split(middle, imgui.Dir.down, 0.22)
        levels, rest = _split(left, imgui.Dir.up, 0.3)
        scene, brushes = _split(rest, imgui.Dir.up, 0.27)
        analysis, inspector = _split(right, imgui.Dir.down, 0.43)
        places = {
            levels: ["Levels"],
            scene: ["Scene"],
            brushes: ["Brushes"],
            canvas: [CANVAS],
            below: ["YAML", "Tables", "Problems"],
            inspector: ["Inspector", "Goals", "Logic", "Story", "Theme"],
            analysis: ["Analysis"],
        }
        for node, names in places.items():
            for name in names:
                internal.dock_builder_dock_window(f"###{name}", node)
        # The board is drawn under all the panels, so the canvas must stay where nothing is in front of it.
        private = internal.DockNodeFlagsPrivate_
        flags = private.central_node.value | private.no_tab_bar.value | private.no_docking_over_me.value
        internal.dock_builder_get_node(canvas).set_local_flags(flags)
        internal.dock_builder_finish(space)
    with widgets.colored(imgui.Col_.window_bg, theme.CLEAR):
        imgui.dock_space_over_viewport(space, viewport, imgui.DockNodeFlags_.passthru_central_node)


def _split(node: int, side: imgui.Dir, share: float) -> tuple[int, int]:
    parts = internal.dock_builder_split_node(node, side, share)
    return parts.id_at_dir, parts.id_at_opposite_dir
