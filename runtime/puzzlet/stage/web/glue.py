"""Loading the JavaScript that calls the browser for each service."""

from functools import cache
from pathlib import Path
from typing import Any

from pyodide.code import run_js


@cache
def script(name: str) -> Any:
    """The value of the one expression in a `.js` file beside this one."""
    return run_js(Path(__file__).with_name(f"{name}.js").read_text("utf-8"))
