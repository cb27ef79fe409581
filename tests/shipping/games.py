"""A small game that uses every kind of file."""

import io
import json
import re
import shutil
import wave
import zlib

from PIL import Image

from puzzlet.definition.addons import trust_game
from puzzlet.stage.sound.synth import RATE, synthesise
from puzzlet_tools.shipping.engine_files import package_files
from tests.shell.games import LEVEL
from tests.support import CONTENT, write

TITLE = '</title><script>hacked=1</script> & "$id" 燈'
MAGENTA = 255, 0, 255

FILES = {
    "game.yaml": f"""
        id: trial
        title: {json.dumps(TITLE)}
        icon: art/icon.jpg
        theme: themes/own.yaml
        chapters:
          - {{title: First, levels: [levels/*.yaml]}}
        """,
    "themes/own.yaml": """
        colors: {background: darkslateblue}
        images: {mark: ../art/mark.png}
        sounds: {slide: ../art/gong.wav}
        fonts: {title: ../art/title.ttf}
        """,
    # libyaml takes this tab, and PyYAML's own parser does not.
    "levels/1.yaml": LEVEL.replace("title: ", "id: one\ntitle:\t")
    + "parts: {sign: {type: picture, image: mark}}",
    "levels/2.yaml": """
        extends: ../_base.yaml
        id: two
        choices: {Look: {Plain: {}, Fancy: {backdrop: ../art/back.png}}}
        """,
    "levels/4.yaml": """
        id: large
        grid: {size: [60, 60]}
        rules: [{type: rotate-connect, sources: [A1], generate: {unique: true}}]
        win: all_connected
        """,
    "_base.yaml": LEVEL,
    "strings/zh-Hant.yaml": "Two steps: 兩步",
    "addons/sliding-tiles/.git/config": "Private.",
    "notes.txt": "Private.",
    "levels/_draft.yaml": LEVEL,
    "addons/stranger/plugin.yaml": "script: run.py",
    "addons/stranger/run.py": "raise SystemExit",
}


def make_game(folder):
    """Its sliding tiles are a changed copy of the bundled addon, which the user has trusted."""
    stranger = {name: text for name, text in FILES.items() if "stranger" in name}
    write(folder, {name: text for name, text in FILES.items() if name not in stranger})
    unwanted = shutil.ignore_patterns("__pycache__")
    shutil.copytree(
        CONTENT / "addons",
        folder / "addons",
        dirs_exist_ok=True,
        ignore=unwanted,
    )
    (folder / "addons/sliding-tiles/readme.txt").write_text("Mine.")
    tiles = next(CONTENT.glob("workshop/*sliding-tiles.yaml")).read_text("utf-8")
    (folder / "levels/3.yaml").write_text("id: tiles\n" + re.sub("(?m)^id:.*\n", "", tiles), "utf-8")
    trust_game(folder)
    write(folder, stranger)
    (art := folder / "art").mkdir()
    for name in "icon.jpg", "mark.png", "back.png", "unused.png":
        Image.new("RGB", (64, 48), MAGENTA).save(art / name)
    with wave.open(str(art / "gong.wav"), "wb") as file:
        file.setparams((1, 2, RATE // 2, 0, "NONE", ""))
        file.writeframes(synthesise("win").tobytes())
    fonts = {path.name: path for path in package_files("arcade").values()}
    shutil.copy(fonts["Liberation_Serif_Italic.ttf"], art / "title.ttf")
    return folder


def unpacked(data):
    """A pack's files, by name."""
    stream = io.BytesIO(zlib.decompress(data))
    index = json.loads(stream.read(int.from_bytes(stream.read(4), "little")))
    return {name: stream.read(size) for name, size in index}
