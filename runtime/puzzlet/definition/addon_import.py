"""Importing an addon from the very bytes that were fingerprinted, and from nothing else on the disk."""

import importlib
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType


def import_addon(package: str, folder: Path, sources: Mapping[str, bytes], script: str) -> ModuleType:
    """Import a script as part of a package. `sources` has each Python file by its path within `folder`."""
    if package not in sys.modules:
        sys.meta_path.insert(0, _Finder(package, folder.absolute(), sources))
    return importlib.import_module(".".join([package, *script.removesuffix(".py").split("/")]))


class _Finder:
    def __init__(self, package: str, folder: Path, sources: Mapping[str, bytes]) -> None:
        self.package, self.folder, self.sources = package, folder, sources

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top, *parts = fullname.split(".")
        if top != self.package:
            return None
        stem = "/".join(parts)
        # A package's search path stays empty, so that no other finder looks for its modules on the disk.
        for name, is_package in (f"{stem}/__init__.py", True), (f"{stem}.py", False):
            if name in self.sources:
                loader = _Loader(fullname, str(self.folder / name), self.sources[name])
                spec = ModuleSpec(fullname, loader, origin=loader.path, is_package=is_package)
                spec.has_location = True
                return spec
        if not parts or any(name.startswith(f"{stem}/") for name in self.sources):
            return ModuleSpec(fullname, None, is_package=True)
        return None


class _Loader(SourceFileLoader):
    def __init__(self, fullname: str, path: str, source: bytes) -> None:
        super().__init__(fullname, path)
        self.source = source

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.source, self.path)
