"""The command that makes a game playable without Python."""

import sys
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from puzzlet_tools.cli.options import Trust, announce_compiling, grant_trust, say

if TYPE_CHECKING:
    from puzzlet_tools.shipping import Listener


@contextmanager
def _showing_progress() -> Iterator["Listener"]:
    """A bar on a terminal, and elsewhere a line for each step."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    from puzzlet_tools.shipping import Listener

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    console = Console(stderr=True, soft_wrap=True, markup=False, highlight=False, emoji=False)
    bar = Progress(*columns, console=console, transient=True, disable=not sys.stderr.isatty())

    class Shown(Listener):
        def step(self, label: str, fraction: float | None = None) -> None:
            if not bar.tasks or bar.tasks[0].description != label:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(label, total=None)
                if bar.disable:
                    self.say(f"{label}…")
            if fraction is not None:
                bar.update(
                    bar.task_ids[0], total=1.0001, completed=fraction
                )  # At its total, its clock would stop.

        def say(self, text: str) -> None:
            say(text, error=True)

    with bar:
        yield Shown()


def build(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A game or a puzzle.", readable=False)],
    out: Annotated[Path | None, typer.Option("--out", "-o", help="A folder, or a .zip.")] = None,
    target: Annotated[
        Literal["web", "desktop"], typer.Option("--for", help="A browser, or this computer's system.")
    ] = "web",
    serve: Annotated[bool, typer.Option("--serve", help="Then open it in a browser, until Ctrl+C.")] = False,
    playtest: Annotated[bool, typer.Option("--playtest", help="Let its players save a report.")] = False,
    trust: Trust = False,
) -> None:
    """Make a game or a level that anyone can play, with no Python."""
    from puzzlet.folders import user_folder
    from puzzlet_tools import shipping

    if serve and target != "web":
        raise typer.BadParameter("only a web build can be served.", param_hint="--serve")
    if not out and not serve:
        raise typer.BadParameter("say where the build goes, such as `-o my-game.zip`.", param_hint="--out")
    grant_trust(path, trust)
    announce_compiling()
    with _showing_progress() as listener:
        built = shipping.build(path, out or user_folder("cache") / "served.zip", target, playtest, listener)
    if out:
        say(f"Built {out} ({built.size / 1e6:.1f} MB).")
    if serve:
        with closing(shipping.serve(built.out)) as server, suppress(KeyboardInterrupt):
            say(f"Play it at {server.url} and press Ctrl+C here to stop.")
            webbrowser.open(server.url)
            while True:
                time.sleep(60)
