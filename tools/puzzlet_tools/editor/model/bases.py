"""The files that a level, a chapter or a game can extend."""

from pathlib import Path

from puzzlet.definition.editing import emit, get
from puzzlet.folders import absolute_path, relative_path
from puzzlet_tools.editor.files.workspace import Workspace


def base_in(keys: object, folder: Path) -> Path | None:
    """The file that some keys extend, as a file in this folder writes it."""
    name = get(keys, ["extends"])
    return absolute_path(name, folder) if isinstance(name, str) else None


def extending(base: Path, folder: Path) -> str:
    """The text of a file in this folder that only extends a base."""
    return f"extends: {emit.scalar(relative_path(base, folder))}\n"


def given_by_defaults(workspace: Workspace, chapter: int) -> list[Path]:
    """The files that the game's and a chapter's `defaults` extend."""
    keys = workspace.catalogue.keys
    layers = [keys.defaults, *(each.defaults for each in (keys.chapters or [])[chapter : chapter + 1])]
    return [base for each in layers if (base := base_in(each, workspace.folder))]
