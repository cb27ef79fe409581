"""Render the stock pictures: `python3 run.py python art/render.py [NAME…]`. It needs `rsvg-convert`.

Each other SVG file here is a sheet of one kind of picture, with a top-level group for each. `shared.svg` has
their styles. An element of the class `pair` is drawn twice, the second time mirrored about x = 0.
"""

import copy
import io
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

ART = Path(__file__).parent
PICTURES = ART.parent / "runtime" / "puzzlet" / "pictures"
SVG = "{http://www.w3.org/2000/svg}"


def mirror_pairs(parent: ElementTree.Element) -> None:
    for child in list(parent):
        mirror_pairs(child)
        if "pair" in child.get("class", "").split():
            mirrored = ElementTree.Element(SVG + "g", transform="scale(-1 1)")
            mirrored.append(copy.deepcopy(child))
            parent.insert(list(parent).index(child) + 1, mirrored)


def render(sheet: ElementTree.Element, picture: ElementTree.Element, path: Path) -> None:
    document = ElementTree.Element(SVG + "svg", sheet.attrib)
    document.extend([*ElementTree.parse(ART / "shared.svg").getroot(), *sheet.findall(SVG + "defs"), picture])
    png = subprocess.check_output(["rsvg-convert"], input=ElementTree.tostring(document))
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(io.BytesIO(png)).save(path, quality=85, alpha_quality=80)


def main(names: list[str]) -> None:
    for file in sorted(ART.glob("*.svg")):
        sheet = ElementTree.parse(file).getroot()
        mirror_pairs(sheet)
        for picture in sheet.findall(SVG + "g"):
            if not names or picture.get("id") in names:
                render(sheet, picture, PICTURES / file.stem / f"{picture.get('id')}.webp")


if __name__ == "__main__":
    main(sys.argv[1:])
