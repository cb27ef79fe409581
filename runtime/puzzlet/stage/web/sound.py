"""Sound through Web Audio."""

import numpy as np
import puzzlet_page
from pyodide.ffi import to_js

from puzzlet.stage.platform.sound import Clip, Speaker, Voice


class _Speaker:
    def play(self, clip: Clip, volume: float, speed: float) -> Voice:
        channels = np.frombuffer(clip.samples, np.int16).reshape(-1, clip.channels).T
        waves = [channel * np.float32(volume / 32768) for channel in channels]
        voice: Voice = puzzlet_page.play(to_js(waves), clip.rate, speed)
        return voice


def service() -> Speaker:
    return _Speaker()
