"""The web build: a page, and packs that hold Python, the libraries, the engine and the game.

A pack is a length, a JSON list of names with sizes, and then the files' bytes, all compressed. The browser can
undo only deflate, so that is for Python's own pack, and for the game's, which must be quick to make.
"""

import json
import re
import sys
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image

from puzzlet.definition.yaml_reader import decode
from puzzlet.faults import Fault, Place, PuzzleError, quoted
from puzzlet.stage.web import IMAGE_SUFFIXES, recorded_yaml
from puzzlet_tools.shipping import downloads, notices
from puzzlet_tools.shipping.engine_files import GAME_FOLDER, EngineFiles, engine_files, package_files
from puzzlet_tools.shipping.game_files import GameFiles
from puzzlet_tools.shipping.listener import Listener
from puzzlet_tools.shipping.page import page_files
from puzzlet_tools.shipping.under_pyodide import RECIPE, compiled, unzipped, zipped, zstd

Files = Mapping[str, bytes]

_UNUSED_OF_PYTHON = re.compile(
    r"(_pyrepl|html|http|multiprocessing|sqlite3|tomllib|unittest|wsgiref|xmlrpc)/"
    r"|(_pydatetime|_pyio|argparse|bdb|cmd|compileall|configparser|doctest|fileinput|ftplib|gettext|imaplib"
    r"|mailbox|mimetypes|modulefinder|optparse|pdb|pickletools|poplib|pydoc|smtplib|socketserver|symtable"
    r"|tarfile|trace|webbrowser)\.py"
    r"|asyncio/(windows|proactor)_|concurrent/(interpreters|futures/process)|encodings/(cp(?!437)|mac_|iso|koi)"
    r"|logging/(config|handlers)|urllib/(request|robot)|xml/(dom|etree|sax)/"
)
"""Python's own tools, and what serves networks, processes and terminals."""
_UNUSED_OF_WHEELS = re.compile(
    r".*\.(dist-info/.*|pyi|pyd|pxd|pyx|h|c|a|ini|pc)$|.*/tests/|pydantic/(v1/|mypy|experimental/)"
    r"|numpy/(f2py/|testing/|_pyinstaller/|random/_examples/|linalg/lapack_lite|_core/(?!_multiarray)\w+_tests)"
)
_LIBRARIES = {"numpy", "pydantic", "pydantic_core", "yaml", "annotated_types", "typing_extensions"}
_IMAGE_FORMATS = {"PNG", "JPEG", "MPO", "GIF", "WEBP", "BMP", "ICO", "AVIF"}
_FONTS = "Liberation_Sans_Regular.ttf", "Liberation_Sans_Bold.ttf"


def _pack(files: Files) -> bytes:
    names = sorted(files, key=lambda name: (Path(name).suffix, name))
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *map(files.__getitem__, names)])


def _cached_pack(name: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    recipe = Path(__file__), *RECIPE, *sorted(downloads.PINS.iterdir())
    key += b"".join(map(Path.read_bytes, recipe))
    folder = downloads.cached(f"{name}-pack", key, lambda folder: (folder / "pack").write_bytes(make()))
    return (folder / "pack").read_bytes()


def _code_pack(files: Files, what: str, listener: Listener) -> bytes:
    return zstd(_pack(compiled(files, what, listener)), what, listener)


def _python(listener: Listener) -> bytes:
    home = downloads.pyodide(listener)
    files = {
        name: (home / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    lock = json.loads((home / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    library = unzipped(home / "python_stdlib.zip")
    used = {name: data for name, data in library.items() if not _UNUSED_OF_PYTHON.match(name)}
    files |= {
        "lock.json": json.dumps(lock).encode(),
        "stdlib.zip": zipped(compiled(used, "Python", listener)),
    }
    return zlib.compress(_pack(files), 9)


def _libraries(wheels: Mapping[str, Files], listener: Listener) -> bytes:
    files = {name: data for wheel in wheels.values() for name, data in wheel.items()}
    used = {name: data for name, data in files.items() if not _UNUSED_OF_WHEELS.match(name)}
    # The desktop's own fonts, so that words take the same room.
    fonts = {path.name: path for path in package_files("arcade").values()}
    used |= {f"puzzlet/stage/web/fonts/{name}": fonts[name].read_bytes() for name in _FONTS}
    return _code_pack(used, "the libraries", listener)


def _recordings(files: Files) -> Files:
    texts = []
    for name, data in files.items():
        with suppress(PuzzleError):  # It is a picture, say.
            texts.append(decode(data, name)[0].removeprefix("\ufeff"))
    recorded = recorded_yaml.record(texts)
    return {f"{GAME_FOLDER}/{recorded_yaml.FOLDER}/{name}": data for name, data in recorded.items()}


def _refuse_missing_imports(engine: EngineFiles) -> None:
    there = {*sys.stdlib_module_names, *_LIBRARIES, *(re.split(r"[/.]", name)[0] for name in engine.files)}
    faults = [
        Fault(
            f"A browser has no {quoted(each.module)}. There a plugin may use Puzzlet, numpy, pydantic and most "
            "of Python's own library. Do without it, or build with `--for desktop`.",
            each.place,
        )
        for each in engine.imports
        if each.always
        and (
            (top := each.module.partition(".")[0]) not in there
            or _UNUSED_OF_PYTHON.match(f"{top}/")
            or _UNUSED_OF_PYTHON.match(f"{top}.py")
        )
    ]
    if faults:
        raise PuzzleError(*faults)


def _refuse_unreadable_images(game: GameFiles) -> None:
    """The desktop reads far more kinds of image than every browser does."""
    faults = []
    for path in game.named:
        with suppress(OSError), Image.open(path) as image:
            if image.format not in _IMAGE_FORMATS or path.suffix.lower() not in IMAGE_SUFFIXES:
                faults.append(Fault("A browser cannot show this image. Save it as a .png.", Place(str(path))))
    if faults:
        raise PuzzleError(*faults)


def write(game: GameFiles, folder: Path, listener: Listener) -> None:
    """Write the build into an empty folder."""
    engine = engine_files(game, without="desktop")
    _refuse_missing_imports(engine)
    _refuse_unreadable_images(game)
    wheels = {path.name: unzipped(path) for path in downloads.browser_wheels(listener)}
    code = {name: data for name, data in engine.files.items() if name.endswith(".py")}
    own = {name: data for name, data in engine.files.items() if name not in code}
    tables = {name: data for name, data in own.items() if name.endswith(".yaml")}
    own |= {f"{GAME_FOLDER}/{name}": data for name, data in game.files.items()} | dict(
        _recordings(tables | game.files)
    )
    packs = {
        "python": _cached_pack("python", b"", partial(_python, listener)),
        "libraries": _cached_pack("libraries", b"", partial(_libraries, wheels, listener)),
        "engine": _cached_pack("engine", zipped(code), partial(_code_pack, code, "the engine", listener)),
        "game": zlib.compress(_pack(own), 9),
    }
    sections = [
        *map(notices.of_installed, engine.distributions),
        ("Pyodide", notices.PYODIDE),
        *(notices.of_wheel(name, files) for name, files in wheels.items()),
    ]
    files = page_files(game, packs) | {notices.FILE: notices.notices(game.title, sections)}
    for name, data in files.items():
        (folder / name).write_bytes(data)
