"""Bytes to positioned data. Every scalar stays text, and no tag is ever acted on."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from puzzlet import limits
from puzzlet.definition import yaml_hints
from puzzlet.definition.keys import GameKeys, PuzzleKeys
from puzzlet.definition.report import Report
from puzzlet.faults import Place, PuzzleError, quoted
from puzzlet.plugin import Exports
from puzzlet.source import Entries, Items, Source, Text, key_in, place_of

_TOO_DEEP = f"This is nested too deeply: at most {limits.NESTING} levels."


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text, with its byte order mark if it has one, and its encoding."""
    if len(data) > limits.FILE_BYTES:
        raise PuzzleError.at(Place(name), f"This file is too large: at most {limits.FILE_BYTES >> 20} MiB.")
    try:
        reader = yaml.reader.Reader(data)
    except yaml.reader.ReaderError as error:
        before = data[: error.position].decode(errors="replace")
        message = "This file is not UTF-8 text. Save it again with the encoding UTF-8."
        if error.encoding == "unicode" and error.character:
            before = data.decode(errors="replace")[: error.position]
            message = f"YAML does not allow the control character U+{error.character:04X}. Remove it."
        place = Place(name, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
        raise PuzzleError.at(place, message) from None
    return reader.buffer.removesuffix("\0"), str(reader.encoding)


class Files:
    """Reads the files of one load, each once. `texts` holds unsaved drafts, which stand in for files."""

    def __init__(self, report: Report, texts: Mapping[Path, str] | None = None) -> None:
        self.report = report
        self.texts = {path.resolve(): text for path, text in (texts or {}).items()}
        self.parsed: dict[Path, Entries] = {}
        self.game: Path | None = None
        """The game's folder, once it is known."""
        self.wanted: set[Path] = set()
        """Every file that was asked for, read or not: a change to any of them calls for a reload."""

    def exists(self, path: Path) -> bool:
        """Whether there is such a file, on the disk or as a draft."""
        return os.path.isfile(path) or Path(os.path.realpath(path)) in self.texts

    def read(self, path: Path, named_at: object = None, model: type[Exports] | None = None) -> Entries:
        """Raises `PuzzleError` if nothing can be made of the file. Lesser faults go to the report.

        `model` has the keys that the file should have, if those are not a puzzle's or a game's.
        """
        name = os.path.normpath(path)
        if "\0" in name:
            raise PuzzleError.at(place_of(named_at), f"{quoted(name)} is not a file's path.")
        real = Path(os.path.realpath(path))
        self.wanted.add(real)
        if real not in self.parsed:
            if not self.exists(path):
                message = f"There is no file {quoted(named_at or name)}."
                raise PuzzleError.at(place_of(named_at) or Place(name), message)
            try:
                if real in self.texts:
                    data = self.texts[real].encode(errors="surrogatepass")
                else:
                    with path.open("rb") as file:
                        data = file.read(limits.FILE_BYTES + 1)
            except OSError as error:
                raise PuzzleError.at(Place(name), f"This file cannot be read: {error.strerror}.") from None
            if self._may_be_private(path, real, named_at) and not _has_only_keys_of(data, model):
                message = (
                    f"{quoted(named_at or name)} is not one of this game's YAML files, and is not a sound "
                    f"{'file of this kind' if model else 'puzzle'}. It may be private, so its lines are not shown. "
                    "To see its faults, copy it into the game."
                )
                raise PuzzleError.at(place_of(named_at) or Place(name), message)
            self.parsed[real] = _parse_bytes(data, name, path, self.report)
        return self.parsed[real]

    def _may_be_private(self, path: Path, real: Path, named_at: object) -> bool:
        """Whether a game has led us, by a path or a link, to a file that did not come with it."""
        home = Path(os.path.realpath(self.game or path.parent))
        if not real.is_relative_to(home):
            return True
        hidden = any(part.startswith(".") for part in real.relative_to(home).parts)
        return bool(named_at or path.is_symlink()) and (
            hidden or real.suffix.lower() not in (".yaml", ".yml")
        )


def _parse_bytes(data: bytes, name: str, path: Path, report: Report) -> Entries:
    return parse(Source(name, decode(data, name)[0].removeprefix("\ufeff"), path.absolute()), report)


def _has_only_keys_of(data: bytes, model: type[Exports] | None) -> bool:
    known = model.model_fields if model else PuzzleKeys.model_fields | GameKeys.model_fields
    try:
        return _parse_bytes(data, "", Path(), Report()).keys() <= known.keys()
    except PuzzleError:
        return False


def parse(source: Source, report: Report) -> Entries:
    """A file's top mapping. Raises `PuzzleError` if it is not YAML."""
    try:
        return Builder(source, report).document()
    except yaml.MarkedYAMLError as error:
        mark, context = error.problem_mark, error.context_mark or error.problem_mark
        assert mark and context
        if "nesting depth" in str(error.problem):
            # libyaml reads ahead, so it may reach its own limit before ours is seen.
            raise PuzzleError.at(source.place(mark.line, mark.column), _TOO_DEEP) from None
        raise PuzzleError(
            yaml_hints.unreadable(source, mark.line, mark.column, context.line, str(error.problem))
        ) from None


class Builder:
    """Builds from the parser's events, so that it can stop at a limit before the rest is read."""

    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.events: Iterator[Any] = yaml.parse(source.text, yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.deepest = 0

    def place(self, event: Any) -> Place:
        return self.source.place(event.start_mark.line, event.start_mark.column)

    def document(self) -> Entries:
        """The one mapping that the file holds."""
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if root is not None:
                    raise PuzzleError.at(
                        self.place(event), "A file holds one puzzle. Remove the `---` above."
                    )
                root = self.value(event, 0)
        if root is None:
            message = (
                "This file is empty. Start a puzzle with `puzzlet new`, or write `grid`, `rules` and `win`."
            )
            raise PuzzleError.at(self.source.place(0, 0), message)
        if not isinstance(root, Entries):
            line = root.place.line_text
            raise PuzzleError.at(
                root.place, f"Expected lines of `key: value`.{yaml_hints.full_width_cure(line)}"
            )
        return root

    def value(self, event: Any, depth: int) -> Any:
        """The scalar, list, mapping or alias that starts with this event."""
        before, outer_deepest, self.deepest = self.values, self.deepest, depth
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"No `&{event.anchor}` ends before this. Text that starts with `*` needs quotes."
                raise PuzzleError.at(self.place(event), message)
            value, size, height = self.anchors[str(event.anchor)]
            self.count(event, size, depth + height)
        else:
            self.count(event, 1, depth)
            if isinstance(event, yaml.ScalarEvent):
                value = self.scalar(event)
            else:
                build = self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence
                value = build(depth + 1).written_at(
                    self.source, event.start_mark.line, event.start_mark.column
                )
            if event.tag and event.tag != "tag:yaml.org,2002:str":
                message = (
                    "YAML reads `!` as a tag, and Puzzlet has none. Write `not` for `!`, or quote the text."
                )
                self.report.add(self.place(event), message)
            if event.anchor:
                self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(self.deepest, outer_deepest)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        """Add to the values read so far, and stop at the limits on those and on depth."""
        self.values += values + len(getattr(event, "value", "")) // 20
        self.deepest = depth
        if depth > limits.NESTING:
            raise PuzzleError.at(self.place(event), _TOO_DEEP)
        if self.values > limits.VALUES:
            message = (
                f"This file has too many values, counting each alias in full: at most {limits.VALUES:,}."
            )
            raise PuzzleError.at(self.place(event), message)

    def scalar(self, event: Any) -> Text | None:
        start, end = event.start_mark, event.end_mark
        if not event.style and not event.tag and event.value in ("null", "~"):
            return None
        # A lone `!stuck` is a tag with no value. It is reported as a tag, and not also as empty.
        written = event.value or ("" if event.style else event.tag or "")
        text = Text(written).written_at(self.source, start.line, start.column)
        if event.style:
            text.style = event.style
        if event.style == ">":
            text.folded = end.line - start.line > 1 + text.strip().count("\n") + (end.column == 0)
        elif event.style != "|" and end.line > start.line:
            text.folded = True
        return text

    def sequence(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            item = self.value(event, depth)
            if item is None or _is_empty(item):
                message = "This item of the list is empty. Text that starts with `#` needs quotes."
                self.report.add(self.place(event), message)
            else:
                items.append(item)
        return items

    def mapping(self, depth: int) -> Entries:
        entries, merged = Entries(), Entries()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.value(event, depth), self.value(next(self.events), depth)
            mark = event.start_mark
            if key is None:
                key = Text("null").written_at(self.source, mark.line, mark.column)
            if not isinstance(key, Text) or _is_empty(key) or (key[:1].isspace() and not key.style):
                problem = "a key must be a word"
                raise PuzzleError(
                    yaml_hints.unreadable(self.source, mark.line, mark.column, mark.line, problem)
                )
            if _is_empty(value):
                fault = yaml_hints.empty_value(self.source, mark.line, mark.column, key)
                if fault.message == yaml_hints.QUOTE_THE_ROW:
                    raise PuzzleError(fault)
                # The value stands at the key, so that what follows from this fault is not reported again.
                value.placed_like(key)
                self.report.extend(fault)
            if key == "<<" and not key.style:
                for other in value if isinstance(value, Items) else [value]:
                    if isinstance(other, Entries):
                        merged = Entries({**other, **merged})
                    else:
                        self.report.add(key, "`<<` takes a mapping, or a list of them.")
            elif key in entries:
                first = place_of(key_in(entries, key))
                self.report.add(key, f"{quoted(key)} is repeated: it is also on line {first and first.line}.")
            else:
                entries[key] = value
        entries.update({key: value for key, value in merged.items() if key not in entries})
        return entries


def _is_empty(value: object) -> bool:
    return isinstance(value, Text) and not value and not value.style
