"""Playing sounds. With no audio device pyglet uses its silent driver, so nothing here needs to know."""

import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import arcade  # noqa: F401 (it stops pyglet from opening a hidden window on import)
from pyglet import media
from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

from puzzlet.stage.sound.synth import RATE, RECIPES, semitones, synthesise

_VOICES = 12
_SHORTEST_REPEAT = 0.04


@lru_cache(64)
def _built_in(name: str, steps: int) -> media.Source:
    return media.StaticSource(_Samples(synthesise(name, steps).tobytes(), AudioFormat(1, 16, RATE)))


class _Samples(StaticMemorySource):
    def get_queue_source(self) -> "_Samples":
        return self


@lru_cache(64)
def _recorded(path: Path, modified: int) -> media.Source:
    return media.load(str(path), streaming=False)


class Sounds:
    def __init__(self, files: Mapping[str, Path] | None = None) -> None:
        self.files = files or {}
        """A theme's own sounds, which come before the built-in ones."""
        self.volume = 1.0
        self._voices: list[tuple[float, media.Player]] = []
        self._last: dict[tuple[str, int], float] = {}

    def play(self, name: str, pitch: int = 0) -> bool:
        """`pitch` is in steps up a scale, such as a combo's number. Returns whether a sound began."""
        now = time.monotonic()
        # Thirty pieces that land in one frame make one sound.
        if not self.volume or now - self._last.get((name, pitch), -1) < _SHORTEST_REPEAT:
            return False
        player = media.Player()
        if (path := self.files.get(name)) and (source := self._read(path)):
            player.pitch = 2 ** (semitones(pitch) / 12)
        elif name in RECIPES:
            source = _built_in(name, pitch)
        else:
            return False
        self._last[name, pitch] = now
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (len(self._voices) >= _VOICES or self._voices[0][0] < now):
            self._voices.pop(0)[1].delete()
        player.volume = self.volume**2  # Nearer to how loud it seems.
        player.queue(source)
        player.play()
        self._voices.append((now + (source.duration or 0) + 0.5, player))
        return True

    def _read(self, path: Path) -> media.Source | None:
        try:
            return _recorded(path, path.stat().st_mtime_ns)
        except Exception:  # Each of pyglet's decoders raises its own kinds. The file was checked at load.
            return None

    def close(self) -> None:
        while self._voices:
            self._voices.pop()[1].delete()
