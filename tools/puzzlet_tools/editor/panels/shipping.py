"""Running the whole game, and the dialog that builds it for players."""

import os
import subprocess
import sys
import time
import webbrowser
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.analysis.worker import Job
from puzzlet.faults import Message, PuzzletError
from puzzlet_tools import shipping
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.ui import dialogs, forms, theme, widgets
from puzzlet_tools.editor.ui.widgets import Own

_FRAME_SECONDS = 0.15
_TARGETS = {"web": "A web page, for itch.io or any host", "desktop": "A program for this computer's system"}


def play_game(path: Path) -> "subprocess.Popen[bytes]":
    """Start `puzzlet play` in a window of its own. It follows the files as they are saved."""
    return subprocess.Popen([sys.executable, "-P", "-m", "puzzlet_tools.cli", "play", str(path)])


class BuildDialog(dialogs.Dialog):
    title = "Build"
    width = 600

    def __init__(self, project: Project, path: Path) -> None:
        self.project, self.path = project, path
        self.target, self.playtest = "web", False
        # Beside the game, so that it is not packed into the next build.
        self.out = f"{path.name if path.is_dir() else path.stem}.zip"
        self.built: shipping.Built | None = None
        self.failure, self._drawn_at = "", 0.0
        self._job: Job[shipping.Built] | None = None

    @property
    def has_news(self) -> bool:
        return self._job is not None and (
            self._job.done or time.monotonic() > self._drawn_at + _FRAME_SECONDS
        )

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        super().close()

    def body(self) -> None:
        self._poll()
        self._drawn_at = time.monotonic()
        with widgets.enabled(not self._job):
            forms.label("Build as")
            self.target = widgets.choose("Build as", self.target, _TARGETS) or self.target
            forms.label("Save as", "A name that ends in .zip, or a folder.")
            self.out = imgui.input_text("##Save as", self.out)[1]
            forms.label(
                "For playtesting", "Its players can save a report of their attempts, which you open here."
            )
            self.playtest = imgui.checkbox("##For playtesting", self.playtest)[1]
        imgui.dummy((0, 4))
        if self._job:
            imgui.progress_bar(-self._drawn_at % -1000 / 3, (-1, 6), "")
            widgets.paragraph(
                "Checking the levels, and building. The first build also fetches what a build needs.",
                theme.TEXT,
            )
        elif self.failure:
            widgets.paragraph(Own(self.failure), theme.BAD)
        elif self.built:
            self._result(self.built)
        with widgets.enabled(not self._job and self.out.strip()):
            if widgets.button("Build it", "box-open", on=not self.built):
                self._build()
        if self.built and self.target == "web" and not self._job:
            imgui.same_line()
            if widgets.button("Open in a browser", "globe", on=True):
                webbrowser.open(self.project.serve(self.built.out))
        imgui.same_line(imgui.get_window_width() - 100)
        if widgets.button("Cancel" if self._job else "Close", width=84):
            self.close()

    def _build(self) -> None:
        out = self.path.parent / Path(self.out.strip()).expanduser()
        self.built, self.failure = None, ""
        self._job = self.project.survey.submit(shipping.build, self.path, out, self.target, self.playtest)

    def _poll(self) -> None:
        if (job := self._job) and job.done:
            self._job = None
            try:
                self.built = job.result()
            except PuzzletError as error:
                self.failure = "\n".join(str(error).splitlines()[:14])

    def _result(self, built: shipping.Built) -> None:
        widgets.paragraph(
            Message("Built {file}: {size} MB.", file=built.out, size=f"{built.size / 1e6:.1f}"),
            theme.GOOD,
        )
        if built.outside:
            files = ", ".join(map(str, built.outside))
            widgets.paragraph(
                Message("It holds files from outside the game's folder: {files}", files=files), theme.WARNING
            )
        for warning in built.warnings[:5]:
            first_line = warning.partition("\n")[0].removeprefix(f"{self.project.workspace.folder}{os.sep}")
            widgets.paragraph(Own(first_line), theme.WARNING)
