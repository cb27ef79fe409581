"""The script that a desktop build starts with."""

import sys

if __name__ == "__main__":
    # A worker is this program again, started as if it were Python.
    if sys.argv[-1] == "puzzlet.analysis.worker_main":
        from puzzlet.analysis.worker_main import main

        main()
    else:
        from puzzlet.faults import PuzzletError
        from puzzlet.stage.launch_built import play

        try:
            play(*sys.argv[2:3] if sys.argv[1:2] == ["--level"] else ())
        except PuzzletError as error:
            if sys.stderr is None:
                raise  # With no console, PyInstaller shows this in a box.
            sys.exit(str(error))
