"""A component's brushes on a level's text, with their edits made as the editor makes them."""

from puzzlet.definition.editing import Spot
from puzzlet_tools.editor.files.workspace import Workspace
from puzzlet_tools.editor.model.revision import LevelRevision
from puzzlet_tools.editor.model.rule_editor import RuleEditor


def rule_editor_for(path, text, rule, view=None):
    path.write_text(text)
    listed = Workspace(path).levels[0]
    revision = LevelRevision(listed.level, {listed.path: text}, seed=0)
    return RuleEditor(revision, revision, revision.game, Spot((), rule), lambda spot: view)
