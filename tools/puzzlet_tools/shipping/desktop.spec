# PyInstaller runs this in a folder that has plan.json, which desktop.py wrote.
import json
import re
import sys
from pathlib import Path

plan = json.loads(Path("plan.json").read_bytes())
unused = re.compile(plan["unused"])
found = Analysis([plan["script"]], hiddenimports=plan["modules"], excludes=plan["excluded"])
# On Linux a link only repeats a library that is found without it, and some programs unzip links wrongly.
files = [
    (name, source, kind)
    for name, source, kind in [*found.binaries, *found.datas]
    if not unused.match(Path(name).as_posix()) and (kind != "SYMLINK" or sys.platform == "darwin")
]
files += [(name, source, "DATA") for name, source in plan["data"].items()]
Path("sources.json").write_text(json.dumps([source for _, source, _ in [*found.pure, *files] if source]))

name, icon = plan["name"], plan["icon"]
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=False, icon=icon)
folder = COLLECT(program, files, name="game")
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{name}.app", icon=icon, bundle_identifier=plan["identifier"])
