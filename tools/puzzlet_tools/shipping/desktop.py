"""The desktop build: a program for the system that it is built on, made by PyInstaller."""

import hashlib
import json
import os
import re
import shutil
import sys
from importlib import metadata
from pathlib import Path

from puzzlet import built
from puzzlet_tools.shipping import downloads, notices
from puzzlet_tools.shipping.engine_files import GAME_FOLDER, engine_files, package_files
from puzzlet_tools.shipping.game_files import GameFiles
from puzzlet_tools.shipping.listener import Listener

_HERE = Path(__file__).parent
_EXCLUDED = """
    numba llvmlite imgui_bundle puzzlet_tools puzzlet_content puzzlet.stage.web tkinter setuptools pip mypy
    pydantic.mypy pydantic.v1 hypothesis pytest rich pygments typer scipy matplotlib pygame IPython
    arcade.examples PIL._avif ssl _ssl _hashlib readline sqlite3
""".split()
"""What a player does not need, and PyInstaller would follow an optional import into."""
_UNUSED = (
    r"arcade/(lib|examples|VERSION|resources/assets)/|arcade/resources/system/fonts/ttf/.*(Serif|Italic)"
    r"|pillow\.libs/libavif|pymunk/(examples|tests)/|puzzlet-.*dist-info/"
    # The system's own must be used, or its graphics drivers may not load.
    r"|lib(stdc\+\+|gcc_s|GL|EGL|X|xcb\.|drm|glapi|fontconfig|freetype\.|expat\.)"
)
"""Files that are left out. arcade's hook for PyInstaller makes a folder of its file `VERSION`."""
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|_internal|licenses)(\..*)?", re.IGNORECASE)


def program_name(title: str) -> str:
    """The title, as a file's name that every system allows."""
    name = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", title).split())[:60].strip(". -")
    return name if name and not _RESERVED.fullmatch(name) else "Game"


def _modules(names: list[str]) -> list[str]:
    sources = (name.removesuffix(".py").removesuffix("/__init__") for name in names if name.endswith(".py"))
    return [name.replace("/", ".") for name in sources]


def _distributions(sources: set[str]) -> list[metadata.Distribution]:
    """Those that gave any of these files."""
    found = metadata.distributions()
    return [
        each for each in found if any(str(each.locate_file(file)) in sources for file in each.files or ())
    ]


def write(game: GameFiles, folder: Path, listener: Listener) -> None:
    """Write the build into an empty folder, using the one around it for scratch files."""
    engine, work, name = engine_files(game, without="web"), folder.with_name("work"), program_name(game.title)
    data = {path: content for path, content in engine.files.items() if not path.endswith(".py")}
    data |= {f"{GAME_FOLDER}/{path}": content for path, content in game.files.items()}
    data["arcade/VERSION"] = package_files("arcade")["arcade/VERSION"].read_bytes()
    for path, content in data.items():
        (work / "data" / path).parent.mkdir(parents=True, exist_ok=True)
        (work / "data" / path).write_bytes(content)
    needed = [each.module for each in engine.imports]
    plan = {
        "name": name,
        "identifier": f"puzzlet.g{hashlib.sha256(game.manifest.id.encode(errors='replace')).hexdigest()[:16]}",
        "icon": None if sys.platform == "linux" else str(work / "data" / GAME_FOLDER / built.ICON),
        "script": str(_HERE / "desktop_main.py"),
        "modules": [*_modules(list(engine.files)), *needed],
        "excluded": [
            each for each in _EXCLUDED if each not in {module.partition(".")[0] for module in needed}
        ],
        "unused": _UNUSED,
        "data": {path: str(work / "data" / path) for path in data},
    }
    (work / "plan.json").write_text(json.dumps(plan))
    shutil.copy(_HERE / "desktop.spec", work)
    tool = downloads.tool("pyinstaller", "PyInstaller", listener)
    env = {
        "PYTHONPATH": os.pathsep.join([str(tool), *filter(None, [os.environ.get("PYTHONPATH")])]),
        "PYINSTALLER_CONFIG_DIR": str(work / "cache"),
    }
    command = [sys.executable, "-P", "-m", "PyInstaller", "--log-level=ERROR", "desktop.spec"]
    downloads.run(
        command, work, "Making the program", listener, "PyInstaller could not make the program.", env
    )
    app = work / "dist" / f"{name}.app"
    for made in [app] if app.exists() else list((work / "dist" / "game").iterdir()):
        made.rename(folder / made.name)
    if sys.platform == "linux":  # A program there holds no icon, so a launcher needs the file.
        (folder / built.ICON).write_bytes(game.files[built.ICON])
    used = [*engine.distributions, *_distributions(set(json.loads((work / "sources.json").read_bytes())))]
    used += metadata.distributions(name="pyinstaller", path=[str(tool)])
    (folder / notices.FILE).write_bytes(
        notices.notices(game.title, dict(map(notices.of_installed, used)).items())
    )
