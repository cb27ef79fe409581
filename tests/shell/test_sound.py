import wave

import numpy as np
import pytest

pytest.importorskip("arcade", reason="There is no OpenGL.", exc_type=ImportError)

from puzzlet.stage.sound import Sounds
from puzzlet.stage.sound.synth import RATE, RECIPES, synthesise


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = np.abs(synthesise(name).astype(int))
    assert 2_000 < samples.max() < 26_000
    assert max(samples[0], samples[-1]) < 100


def test_each_combo_sounds_higher():
    notes = (synthesise("match", step) for step in range(10))
    pitches = [np.abs(np.fft.rfft(note, RATE)).argmax() for note in notes]
    assert pitches == sorted(set(pitches))


def test_sounds_play_with_or_without_a_device(tmp_path):
    with wave.open(str(tmp_path / "gong.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(synthesise("win").tobytes())
    (tmp_path / "broken.wav").write_bytes(b"RIFF")
    sounds = Sounds(
        {"gong": tmp_path / "gong.wav", "win": tmp_path / "broken.wav", "gone": tmp_path / "gone.wav"}
    )
    sounds.volume = 0.001
    assert [sounds.play(name) for name in ("gong", "win", "gone", "unknown")] == [True, True, False, False]
    assert all(sounds.play("match", step) for step in range(30))
    sounds.volume = 0
    assert not sounds.play("lose")
    sounds.close()
