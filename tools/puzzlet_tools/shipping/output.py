"""Putting a finished build in the place of the last one, and of nothing else."""

import json
import os
import secrets
import shutil
import stat
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from puzzlet.faults import Place, PuzzleError
from puzzlet.folders import replace_patiently

_LIST = ".puzzlet-build"
"""In a folder: the names that the build put there. All else, such as `.git`, is the designer's."""
_ABANDONED_SECONDS = 3600
_COMMENT = b"Made by puzzlet build."


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def _built_names(out: Path) -> list[str]:
    """What the last build put in a folder."""
    with suppress(OSError, ValueError, TypeError):
        return sorted({_LIST, *json.loads((out / _LIST).read_bytes())} & set(os.listdir(out)))
    return []


def _refuse(path: Path) -> PuzzleError:
    return PuzzleError.at(
        Place(str(path)), "This is not an earlier build, so it was not replaced. Give `-o` another name."
    )


def _may_replace(out: Path) -> bool:
    if not out.exists():
        return True
    if is_zip(out):
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(out) as old:
            return old.comment == _COMMENT
        return False
    return out.is_dir() and (bool(_built_names(out)) or all(name[0] == "." for name in os.listdir(out)))


class Draft:
    """A build that is being written, beside its place so that a rename puts it there."""

    def __init__(self, out: Path, scratch: Path) -> None:
        self._out, self._scratch = out, scratch
        self.folder = scratch / "new"
        self.folder.mkdir(parents=True)

    def publish(self) -> int:
        """Put what is in `folder` in its place. Returns its size in bytes."""
        if is_zip(self._out):
            _zip(self.folder, self._scratch / "new.zip")
            replace_patiently(self._scratch / "new.zip", self._out)
            return self._out.stat().st_size
        size = sum(path.lstat().st_size for path in self.folder.rglob("*") if not path.is_dir())
        self._swap()
        return size

    def _swap(self) -> None:
        out, aside = self._out, self._scratch / "old"
        (self.folder / _LIST).write_text(json.dumps(sorted(os.listdir(self.folder))))
        old, new = _built_names(out), os.listdir(self.folder)
        for name in set(new) - set(old):
            if os.path.lexists(out / name):
                raise _refuse(out / name)
        aside.mkdir()
        out.mkdir(exist_ok=True)
        moves = [(out / name, aside / name) for name in old]
        moves += [(self.folder / name, out / name) for name in new]
        try:
            for source, target in moves:
                replace_patiently(source, target)
        except BaseException:
            for source, target in reversed(moves):
                if os.path.lexists(target) and not os.path.lexists(source):
                    replace_patiently(target, source)
            raise


@contextmanager
def drafting(out: Path) -> Iterator[Draft]:
    """Refuses at once if `out` holds something other than a build."""
    if not _may_replace(out):
        raise _refuse(out)
    out = out.resolve()
    for left in out.parent.glob(".building-*"):  # By a build that was killed.
        if time.time() - left.lstat().st_mtime > _ABANDONED_SECONDS:
            shutil.rmtree(left, ignore_errors=True)
    # Not a TemporaryDirectory: on Windows, what is made in one stays private to its owner.
    scratch = out.with_name(f".building-{secrets.token_hex(4)}")
    try:
        yield Draft(out, scratch)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _zip(folder: Path, file: Path) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = _COMMENT
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, os.readlink(path))
            elif path.is_file():
                archive.write(path, name, zipfile.ZIP_STORED if path.suffix == ".pack" else None)
