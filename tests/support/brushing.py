"""A component's brushes on a level's text, with their edits made as the editor makes them."""

from puzzlet_tools.editor.files.workspace import Workspace
from puzzlet_tools.editor.model.easel import Easel
from puzzlet_tools.editor.model.sketch import Sketch, Spot


def easel_for(path, text, rule, view=None):
    path.write_text(text)
    listed = Workspace(path).levels[0]
    sketch = Sketch(listed, {listed.path: text}, 0)
    return Easel(sketch, sketch, sketch.game, Spot((), rule), lambda spot: view)
