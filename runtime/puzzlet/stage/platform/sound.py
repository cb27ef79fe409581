"""A loudspeaker. With no audio device it is silent, so nothing above needs to know."""

from typing import NamedTuple, Protocol


class Clip(NamedTuple):
    samples: bytes
    """Signed, 16 bits each, with the channels interleaved."""
    channels: int
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / self.rate


class Voice(Protocol):
    def stop(self) -> None:
        """Fall silent, and free what was held. It may have ended already."""


class Speaker(Protocol):
    def play(self, clip: Clip, volume: float, speed: float) -> Voice:
        """Start a clip. `volume` is from 0 to 1, and a `speed` of 2 is an octave higher."""
