"""Which of a game's files extend a file."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.definition.editing import DataPath, EditError, assign, outline_of
from puzzlet.definition.editing.spans import Span
from puzzlet.folders import absolute_path
from puzzlet_tools.editor.files.document import FileError, read_text
from puzzlet_tools.editor.files.workspace import Workspace


def texts_naming(workspace: Workspace, path: Path) -> dict[Path, list[str]]:
    """The game's files that hold a file's name, each with its saved text and its draft."""
    search = workspace.folder.glob if workspace.is_loose else workspace.folder.rglob
    texts = {file: [draft] for file, draft in workspace.texts.items()}
    for file in (each for suffix in SUFFIXES for each in search(f"*{suffix}")):
        with suppress(FileError):
            texts.setdefault(file, []).append(read_text(file)[0])
    return {file: found for file, found in texts.items() if any(path.name in each for each in found)}


def extended_by(texts: Mapping[Path, Sequence[str]], path: Path) -> list[Path]:
    """Those of these files that extend the one at a path, as a whole or as a child."""
    return [file for file, found in texts.items() if any(references(file, each, path) for each in found)]


def references(file: Path, text: str, path: Path) -> list[tuple[DataPath, str]]:
    """Each `extends` in a file's text that leads to a path: where it is, and how it is written."""
    with suppress(EditError):
        if path.name in text and (root := outline_of(text).root):
            names = _extends_in(root, ())
            return [(at, name) for at, name in names if absolute_path(name, file.parent) == path]
    return []


def lacks_a_base(file: Path, text: str) -> bool:
    """Whether a file's text extends one that is not there."""
    with suppress(EditError):
        names = _extends_in(root, ()) if (root := outline_of(text).root) else iter(())
        return not all(os.path.isfile(file.parent / name.replace("\\", "/")) for _, name in names)
    return False


def redirected(file: Path, old: Path, new: Path, text: str) -> str:
    """A file's text, following another that has been renamed within its folder."""
    for at, name in references(file, text, old):
        text = assign(text, at, name.removesuffix(old.name) + new.name)
    return text


def _extends_in(span: Span, at: DataPath) -> Iterator[tuple[DataPath, str]]:
    for index, child in enumerate(span.children):
        inner = (*at, index if span.kind == "list" else child.key)
        yield from [(inner, child.text)] if child.key == "extends" else _extends_in(child, inner)
