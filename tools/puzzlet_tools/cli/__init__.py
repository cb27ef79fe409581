"""The `puzzlet` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import sys
from collections.abc import Callable

import typer

from puzzlet.faults import PuzzletError, printable
from puzzlet_tools.cli import (
    analysis_commands,
    build_command,
    file_commands,
    play_commands,
    playtest_command,
    tune_command,
)

app = typer.Typer(
    help="Write puzzles in YAML, play them, and know at once whether they can be won.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_COMMANDS: dict[str, Callable[..., None]] = {
    "play": play_commands.play,
    "edit": play_commands.edit,
    "new": file_commands.new,
    "check": analysis_commands.check,
    "run": play_commands.run,
    "solve": analysis_commands.solve,
    "generate": analysis_commands.generate,
    "playtest": playtest_command.playtest,
    "build": build_command.build,
    "tune": tune_command.tune,
    "shot": play_commands.shot,
    "import": file_commands.import_level,
    "export": file_commands.export_level,
    "schema": file_commands.schema,
    "compile": analysis_commands.compile_kernels,
}
for name, command in _COMMANDS.items():
    app.command(name)(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output is UTF-8, as our files are. A terminal shows what it can of any other script.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        app(prog_name="puzzlet")
    except PuzzletError as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        sys.exit(printable(f"{error.filename or 'puzzlet'}: {error.strerror or error}."))
