"""Playing sounds by name: a theme's own files, or the built-in ones."""

import time
import wave
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.platform.sound import Clip, Voice
from puzzlet.stage.sound.synth import RATE, RECIPES, semitones, synthesise

_VOICES = 12
_SHORTEST_REPEAT = 0.04


@lru_cache(128)
def _built_in(name: str, steps: int) -> Clip:
    return Clip(synthesise(name, steps).tobytes(), 1, RATE)


@lru_cache(64)
def _recorded(path: Path, modified: int) -> Clip:
    with wave.open(str(path)) as file:
        samples = file.readframes(file.getnframes())
        if file.getsampwidth() == 1:
            samples = ((np.frombuffer(samples, np.uint8).astype(np.int16) - 128) * 256).tobytes()
        return Clip(samples, file.getnchannels(), file.getframerate())


def _read(path: Path) -> Clip | None:
    try:
        return _recorded(path, path.stat().st_mtime_ns)
    except (OSError, EOFError, RuntimeError, wave.Error):
        return None  # It was sound when the level was loaded, and the next load reports it.


class Sounds:
    def __init__(self, files: Mapping[str, Path] | None = None) -> None:
        self.files = files or {}
        """A theme's own sounds, which come before the built-in ones."""
        self.volume = 1.0
        self._voices: list[tuple[float, Voice]] = []
        self._unmade = [(name, pitch) for pitch in (2, 1, 0) for name in RECIPES]
        self._last: dict[tuple[str, int], float] = {}

    def prepare(self) -> None:
        """Make one more built-in sound ahead of its use, since a long one takes more than a frame."""
        if self.volume and self._unmade:
            _built_in(*self._unmade.pop())

    def play(self, name: str, pitch: int = 0) -> bool:
        """`pitch` is in steps up a scale, such as a combo's number. Returns whether a sound began."""
        now = time.monotonic()
        # Thirty pieces that land in one frame make one sound.
        if not self.volume or now - self._last.get((name, pitch), -1) < _SHORTEST_REPEAT:
            return False
        if (path := self.files.get(name)) and (clip := _read(path)):
            speed = 2 ** (semitones(pitch) / 12)
        elif name in RECIPES:
            clip, speed = _built_in(name, pitch), 1
        else:
            return False
        self._last[name, pitch] = now
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (len(self._voices) >= _VOICES or self._voices[0][0] < now):
            self._voices.pop(0)[1].stop()
        # The square is nearer to how loud it seems.
        voice = platform.current.sound.play(clip, self.volume**2, speed)
        self._voices.append((now + clip.seconds + 0.5, voice))
        return True

    def close(self) -> None:
        """Stop every sound."""
        while self._voices:
            self._voices.pop()[1].stop()
