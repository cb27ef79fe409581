"""The licence notices of all that a build holds."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

FILE = "LICENSES.txt"
_LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE)[^/]*)")
_FONTS = (
    "Digitized data copyright (c) 2010 Google Corporation. Copyright (c) 2012 Red Hat, Inc.\n"
    "Licensed under the SIL Open Font License, Version 1.1: https://openfontlicense.org"
)
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source code is at https://github.com/pyodide/pyodide
Its Python files are here as bytecode, and some are left out. It is otherwise unchanged.

It holds CPython (below) with the libraries listed at https://docs.python.org/3.14/license.html
and Emscripten's runtime with musl, which are under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE"""


def _text(files: Mapping[str, bytes]) -> str:
    texts = (
        data.decode(errors="replace") for name, data in sorted(files.items()) if _LICENCE.fullmatch(name)
    )
    return "\n\n".join(dict.fromkeys(texts))


def of_wheel(name: str, files: Mapping[str, bytes]) -> tuple[str, str]:
    """The heading and the notice for a wheel's files."""
    return " ".join(name.split("-")[:2]), _text(files)


def of_installed(distribution: metadata.Distribution) -> tuple[str, str]:
    """The heading and the notice for a package. With no licence file, what it says of its licence."""
    paths = (path for path in distribution.files or () if _LICENCE.fullmatch(path.as_posix()))
    said = distribution.metadata.get_all
    stated = [*said("License-Expression", []), *said("License", []), *said("Author-email", [])]
    stated += [line for line in said("Classifier", []) if line.startswith("License")]
    text = _text({path.as_posix(): path.read_binary() for path in paths}) or "\n".join(stated)
    return f"{distribution.name} {distribution.version}", text


def _python() -> str:
    files = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    text = next((file.read_text("utf-8") for file in files if file.is_file()), None)
    return text or f"{sys.copyright}\n\nhttps://docs.python.org/3/license.html"


def notices(title: str, sections: Iterable[tuple[str, str]]) -> bytes:
    """The file of notices: these, and Python's and the fonts', which every build has."""
    parts = [f"{title} is made with Puzzlet, and holds the software below. The game itself is its author's."]
    everything = [*sections, ("Python", _python()), ("Liberation fonts", _FONTS)]
    parts += [f"{'=' * 78}\n{heading}\n{'=' * 78}\n\n{text.strip()}" for heading, text in everything]
    return "\n\n\n".join(parts).encode(errors="replace") + b"\n"
