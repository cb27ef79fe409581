"""Compiling Python for the browser ahead of time, which halves the wait for the first frame.

Only the same version of Python can do that, so it is done by Pyodide, under Node.
"""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from puzzlet_tools.shipping import downloads
from puzzlet_tools.shipping.listener import Listener

SCRIPT = Path(__file__).with_name("bytecode.mjs")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no compression and no dates, so the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()


def unzipped(file: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(files: Mapping[str, bytes], what: str, listener: Listener) -> dict[str, bytes]:
    """The files, with a `.pyc` in place of each `.py`."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    (node, _), pyodide = downloads.node(listener), downloads.pyodide(listener)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "source.zip").write_bytes(zipped(sources))
        command: list[Path] = [node, SCRIPT, pyodide]
        downloads.run(command, Path(scratch), f"Compiling {what}", listener, f"Could not compile {what}.")
        made = unzipped(Path(scratch, "bytecode.zip"))
    return {name: data for name, data in files.items() if name not in sources} | made
