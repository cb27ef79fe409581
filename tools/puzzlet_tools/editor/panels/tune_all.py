"""The dialog that tunes every level of a game to its aim."""

from imgui_bundle import imgui

from puzzlet.analysis import tune
from puzzlet.analysis.worker import Job
from puzzlet.definition.editing import LevelText
from puzzlet.faults import Message, PuzzletError
from puzzlet_tools.editor.files.history import FileChange
from puzzlet_tools.editor.model import jobs
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.ui import dialogs, theme, widgets
from puzzlet_tools.editor.ui.widgets import Own


class TuneAllDialog(dialogs.Dialog):
    """Nothing changes until the results are taken, which is one step of undo."""

    title = "Tune all levels"
    width = 680

    def __init__(self, project: Project) -> None:
        self.project = project
        self.levels = [each for each in project.workspace.levels if project.aim(each)]
        self.results: list[tuple[str, bool]] = []
        """For each level so far: what came of it, and whether it meets its aim."""
        self._change = FileChange("Tune all levels")
        self._texts = dict(project.workspace.texts)
        self._job: Job[list[tune.Tuned]] | None = None
        self._go_on()

    @property
    def has_news(self) -> bool:
        return self._job is not None and self._job.done

    def _go_on(self) -> None:
        self._job = None
        for listed in self.levels[len(self.results) :][:1]:
            # Levels that are written in one file are each tuned in the text that the last has left.
            self._texts.setdefault(listed.path, self.project.workspace.document(listed.path).text)
            source = LevelText(listed.level, dict(self._texts), listed.root).source
            pins = self.project.pins.of(self.project.id_of(listed))
            self._job = self.project.survey.submit(jobs.tunings, *source, "aim", pins)

    def poll(self) -> None:
        """Take in a level that has been tuned, and start on the next."""
        if (job := self._job) is None or not job.done:
            return
        listed = self.levels[len(self.results)]
        try:
            (tuned,) = job.result()
        except PuzzletError as error:
            self.results.append((str(error), False))
        else:
            self.results.append((Own(tuned.summary) if tuned.changed else "It meets its aim already.", True))
            if tuned.changed:
                self._texts[listed.path] = tuned.text
                self._change.edit_draft(self.project.workspace.document(listed.path), tuned.text)
        self._go_on()

    def take(self) -> None:
        """Put what has been tuned so far into the drafts."""
        self.project.level_files.history.commit(self._change)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        super().close()

    def body(self) -> None:
        self.poll()
        if not self.levels:
            widgets.paragraph(
                "No level has an aim yet. Drag a point of the curve, or set one in a level's Goals panel."
            )
            self.buttons({"Close": None})
            return
        done = Message("{done} of {all}", done=len(self.results), all=len(self.levels))
        imgui.progress_bar(len(self.results) / len(self.levels), (-1, 0), widgets.shown(done))
        imgui.begin_child("results", (0, 300))
        for listed, (words, is_met) in zip(self.levels, self.results, strict=False):
            widgets.text(
                Own(f"{theme.icon('check' if is_met else 'xmark')}  {self.project.title(listed)}"),
                theme.GOOD if is_met else theme.BAD,
            )
            widgets.paragraph(words)
        imgui.end_child()
        self.buttons({"Take the changes": self.take, "Cancel": None}, ready=self._change.files)
