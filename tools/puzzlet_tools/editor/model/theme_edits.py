"""Changing the theme of the open level or game. The first change gives it a theme file of its own."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from puzzlet.definition.editing import REMOVE, DataPath, assign, get, outline_of
from puzzlet.definition.theme import BUILT_IN, DEFAULT
from puzzlet.folders import absolute_path, relative_path
from puzzlet_tools.editor.files.assets import copied_in
from puzzlet_tools.editor.files.document import Document
from puzzlet_tools.editor.files.history import FileChange
from puzzlet_tools.editor.files.level_files import free_path
from puzzlet_tools.editor.model.session import Session


class ThemeEdits:
    """The theme is the level's if it names one or is in no game, and otherwise the game's."""

    def __init__(self, session: Session) -> None:
        self.session, self.workspace = session, session.project.workspace
        game_file = self.workspace.catalogue.file
        self.is_of_game = game_file is not None and (
            session.is_game_file or "theme" not in (session.revision.own or {})
        )
        self.owner = self.workspace.document(game_file) if game_file and self.is_of_game else session.document
        self._key: DataPath = ("theme",) if self.is_of_game else (*session.listed.root, "theme")
        self.name = (
            self.workspace.catalogue.keys.theme if self.is_of_game else get(session.revision.own, ["theme"])
        )
        path = absolute_path(str(self.name), self.owner.path.parent)
        self.file: Document | None = (
            self.workspace.document(path) if self.name and os.path.isfile(path) else None
        )

    @property
    def own(self) -> dict[str, Any]:
        """The keys of its file. Raises `EditError` if that cannot be read."""
        return outline_of(self.file.text).data() if self.file else {}

    @property
    def base(self) -> str:
        """The theme that it starts from."""
        return str((self.own.get("extends") if self.file else self.name) or DEFAULT)

    def set_base(self, name: str) -> None:
        """Start from another built-in theme, and keep what has been changed."""
        if self.file:
            self.file.change(assign(self.file.text, ("extends",), name, list(self.own)), "Theme")
        else:
            self.owner.change(self._naming(name, self.owner.text), "Theme")
        self.session.refresh()

    def set(self, path: DataPath, value: Any, is_typing: bool = False) -> None:
        """None removes a key."""
        if self.file is None:
            # A drag in the colour picker goes on in the file's draft, so its first colour must go there too.
            self._make_file(lambda text: text if is_typing else assign(text, path, value))
        assert self.file
        is_last = value is None and len(get(self.own, path[:-1]) or ()) < 2
        text = assign(self.file.text, path[:1] if is_last else path, REMOVE if value is None else value)
        self.file.change(text, "Theme", path if is_typing else None)
        self.session.refresh()

    def _make_file(self, edit: Callable[[str], str]) -> None:
        change, path = FileChange("Theme"), self._new_path()
        file = change.create(
            path, edit(f"extends: {self.base if self.base.lower() in BUILT_IN else DEFAULT}\n")
        )
        change.edit(self.owner, partial(self._naming, relative_path(path, self.owner.path.parent)))
        self.session.project.level_files.history.commit(change)
        self.file = file

    def use_file(self, path: DataPath, file: Path) -> None:
        """Copy an image, a sound or a font into the game, and name it."""
        folder = (self.file.path if self.file else self._new_path()).parent
        self.set(path, relative_path(copied_in(file, self.workspace.folder), folder))

    def _new_path(self) -> Path:
        return free_path(
            self.workspace.folder / "themes" / f"{'main' if self.is_of_game else self.owner.path.stem}.yaml"
        )

    def _naming(self, name: str, text: str) -> str:
        return assign(text, self._key, name, ["defaults", "chapters"])
