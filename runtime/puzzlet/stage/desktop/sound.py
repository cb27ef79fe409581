"""Sound through pyglet."""

import arcade  # noqa: F401 (it stops pyglet from opening a hidden window on import)
from pyglet import media
from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

from puzzlet.stage.platform.sound import Clip, Speaker


class _Samples(StaticMemorySource):
    def get_queue_source(self) -> "_Samples":
        return self


class _Voice(media.Player):
    def stop(self) -> None:
        self.delete()


class _Speaker:
    def play(self, clip: Clip, volume: float, speed: float) -> _Voice:
        voice = _Voice()
        voice.volume, voice.pitch = volume, speed
        voice.queue(_Samples(clip.samples, AudioFormat(clip.channels, 16, clip.rate)))
        voice.play()
        return voice


def service() -> Speaker:
    return _Speaker()
