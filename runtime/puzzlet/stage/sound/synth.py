"""The built-in sounds, each a few struck notes and bursts of noise."""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# A timbre is its partials: each a multiple of the pitch, a loudness, and how much faster it dies away.
_Timbre = tuple[tuple[float, float, float], ...]
_WOOD: _Timbre = ((1, 1, 1), (4, 0.25, 3), (9.2, 0.06, 6))
_BELL: _Timbre = ((1, 1, 1), (2, 0.35, 1.5), (3, 0.12, 2.2), (5.4, 0.04, 4))
_SOFT: _Timbre = ((1, 1, 1), (2, 0.12, 2))
_REED: _Timbre = ((1, 1, 1), (2, 0.4, 1), (3, 0.35, 1.2), (5, 0.15, 1.5))
_NOISE: _Timbre = ()


class Note(NamedTuple):
    timbre: _Timbre
    pitch: float
    """Semitones above middle C. For noise, the centre of its band."""
    seconds: float
    loudness: float = 0.3
    start: float = 0
    glide: float = 0
    """Semitones by which it rises while it lasts."""


def _run(timbre: _Timbre, pitches: list[int], gap: float, seconds: float, loudness: float) -> list[Note]:
    return [Note(timbre, pitch, seconds, loudness, index * gap) for index, pitch in enumerate(pitches)]


RECIPES: dict[str, list[Note]] = {
    "click": [Note(_WOOD, 19, 0.06, 0.12)],
    "select": _run(_WOOD, [12, 19], 0.05, 0.16, 0.22),
    "turn": [Note(_WOOD, 7, 0.09, 0.25), Note(_NOISE, 40, 0.03, 0.1)],
    "power": [Note(_SOFT, 7, 0.25, 0.16, glide=5), Note(_BELL, 19, 0.5, 0.18, 0.06)],
    "slide": [Note(_NOISE, 0, 0.3, 0.25), Note(_SOFT, -14, 0.2, 0.3, 0.12)],
    "jam": [Note(_REED, -15, 0.14, 0.25), Note(_NOISE, 24, 0.07, 0.25)],
    "lock": [Note(_NOISE, 44, 0.03, 0.2), Note(_WOOD, 2, 0.09, 0.25, 0.04)],
    "drop": [Note(_WOOD, -5, 0.2, 0.4, glide=-3)],
    "snap": [Note(_BELL, 12, 0.7, 0.3), Note(_WOOD, 0, 0.15, 0.2)],
    "cut": [Note(_NOISE, 38, 0.11, 0.18), Note(_WOOD, -5, 0.2, 0.35, glide=-3)],
    "miss": [Note(_SOFT, 7, 0.6, 0.3, glide=-19)],
    "pick": [Note(_SOFT, 12, 0.09, 0.2, glide=5)],
    "swap": [Note(_WOOD, 14, 0.07, 0.17, glide=2)],
    "match": [Note(_BELL, 7, 0.45, 0.26), Note(_SOFT, 19, 0.1, 0.12, glide=3)],
    "blast": [Note(_NOISE, 12, 0.5, 0.35), Note(_SOFT, -10, 0.4, 0.4, glide=-12)],
    "land": [Note(_SOFT, -7, 0.08, 0.15, glide=-4)],
    "shuffle": _run(_NOISE, [30, 36, 32, 38, 34, 40], 0.05, 0.07, 0.15),
    "refuse": _run(_SOFT, [-8, -10], 0.09, 0.13, 0.28),
    "undo": [Note(_SOFT, 12, 0.13, 0.2, glide=-7)],
    "hint": _run(_BELL, [19, 26], 0.08, 0.5, 0.14),
    "star": [Note(_BELL, 19, 0.8, 0.24), Note(_BELL, 31, 0.4, 0.06, 0.03)],
    "win": _run(_BELL, [0, 4, 7, 12, 16], 0.075, 0.9, 0.17),
    "lose": _run(_SOFT, [3, 0, -4], 0.18, 0.7, 0.25),
    "unlock": [Note(_NOISE, 42, 0.04, 0.2), *_run(_BELL, [7, 12, 19], 0.09, 0.6, 0.17)],
    "say": _run(_SOFT, [16, 14], 0.06, 0.1, 0.14),
    "hit": [Note(_NOISE, 22, 0.16, 0.35), Note(_REED, -12, 0.2, 0.25, glide=-7)],
    "heal": _run(_SOFT, [7, 11, 14, 19], 0.06, 0.4, 0.15),
}


def semitones(steps: int) -> int:
    """Steps up a pentatonic scale, in which any run of notes sounds well. It levels off before it is shrill."""
    octave, degree = divmod(max(0, min(steps, 12)), 5)
    return 12 * octave + (0, 2, 4, 7, 9)[degree]


def _wave(note: Note, shift: int) -> NDArray[np.float64]:
    time = np.arange(int(note.seconds * RATE)) / RATE
    part = time / note.seconds
    hertz = 261.63 * 2 ** ((note.pitch + shift + note.glide * part) / 12)
    if note.timbre:
        phase = 2 * np.pi * np.cumsum(hertz) / RATE
        wave = np.zeros_like(time)
        for ratio, gain, decay in note.timbre:
            if ratio * hertz.max() < RATE / 2:
                wave += gain * np.sin(ratio * phase) * np.exp(-5 * decay * part)
    else:
        spectrum = np.fft.rfft(np.frombuffer(random.Random(0).randbytes(len(time)), np.int8))
        octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / hertz[0])
        wave = np.fft.irfft(spectrum * np.exp(-(octaves**2)), len(time))
        wave *= np.exp(-4 * part) / np.abs(wave).max()
    # A wave that starts or stops at once would click.
    return np.asarray(note.loudness * wave * np.minimum(1, time / 0.003) * np.minimum(1, (1 - part) * 8))


def synthesise(name: str, steps: int = 0) -> NDArray[np.int16]:
    """Mono samples at `RATE`."""
    waves = [(int(note.start * RATE), _wave(note, semitones(steps))) for note in RECIPES[name]]
    mix = np.zeros(max(start + len(wave) for start, wave in waves))
    for start, wave in waves:
        mix[start : start + len(wave)] += wave
    return np.asarray(np.tanh(mix) * 32_000, np.int16)
