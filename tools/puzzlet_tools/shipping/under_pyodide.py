"""The parts of a web build that need the browser's own version of Python, and so run in Pyodide, under Node."""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from puzzlet_tools.shipping import downloads
from puzzlet_tools.shipping.listener import Listener

_RUNNER = Path(__file__).with_name("run_pyodide.mjs")
RECIPE = Path(__file__), _RUNNER
"""The files that decide what comes out."""
_COMPILE = """
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Not checked against a source.
with zipfile.ZipFile("input") as source, zipfile.ZipFile("output", "w") as made:
    names = source.namelist()
    for done, name in enumerate(names, 1):
        # Docstrings are dropped, except Pyodide's own, which it reads as it starts.
        level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
        code = compile(source.read(name), name, "exec", dont_inherit=True, optimize=level)
        made.writestr(name + "c", HEADER + marshal.dumps(code))
        print("Progress", done, "of", len(names))
"""
_COMPRESS = """
from compression import zstd
from pathlib import Path

Path("output").write_bytes(zstd.compress(Path("input").read_bytes(), 16))
"""


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no compression and no dates, so the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()


def unzipped(file: Path | io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _run(script: str, data: bytes, label: str, listener: Listener) -> bytes:
    command = [downloads.node(listener)[0], _RUNNER, downloads.pyodide(listener)]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "script.py").write_text(script)
        Path(scratch, "input").write_bytes(data)
        downloads.run(command, Path(scratch), label, listener, f"{label} failed.")
        return Path(scratch, "output").read_bytes()


def compiled(files: Mapping[str, bytes], what: str, listener: Listener) -> dict[str, bytes]:
    """The files, with a `.pyc` in place of each `.py`. That halves the wait for the first frame."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    made = unzipped(io.BytesIO(_run(_COMPILE, zipped(sources), f"Compiling {what}", listener)))
    return {name: data for name, data in files.items() if name not in sources} | made


def zstd(data: bytes, what: str, listener: Listener) -> bytes:
    """Compress with Zstandard, which is a quarter smaller than deflate and as quick to read."""
    return _run(_COMPRESS, data, f"Compressing {what}", listener)
