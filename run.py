"""Run a command in this clone's own environment, which is made on first use: `python3 run.py puzzlet play`.

It needs only Python and pip, and is the same in every shell. uv does the work, and is kept in `.uv`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> int:
    home = ROOT / ".uv"
    uv = home / "bin" / ("uv.exe" if sys.platform == "win32" else "uv")
    # With --target, pip leaves the system's packages alone, so a managed Python does not refuse.
    install = [sys.executable, "-m", "pip", "install", "-qU", "--target", str(home), "uv"]
    command = [str(uv), "run", "--project", str(ROOT), *(sys.argv[1:] or ["puzzlet", "--help"])]
    try:
        return (0 if uv.exists() else subprocess.call(install)) or subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
