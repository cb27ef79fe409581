import os
import subprocess
import sys

import numpy as np

from puzzlet.plugin import Chance, compiled, draw, kernel
from tests.support import write


@kernel
def draw_many(stream, below, out):
    for index in range(len(out)):
        out[index] = draw(stream, below)


def test_chance_is_the_same_in_python_and_compiled_and_is_even():
    numbers = np.zeros((2, 6000), np.int64)
    for row, machine_code in enumerate([False, True]):
        with compiled(machine_code):
            draw_many(Chance.named(7, "dice").stream, 6, numbers[row])
    assert (numbers[0] == numbers[1]).all()
    assert all(900 < count < 1100 for count in np.bincount(numbers[0], minlength=6))


def test_chance_is_the_same_in_every_release():
    """Recorded solutions and saved games depend on it."""
    chance = Chance.named(0, "pinned")
    assert [chance.below(1000) for _ in range(4)] == [69, 586, 219, 493]


MAIN = """
    from callee import number
    from puzzlet.plugin import compiled, kernel
    from puzzlet.plugin.kernels import Policy

    @kernel
    def answer():
        return number()

    Policy.announce = print
    with compiled():
        print(answer())
"""


def test_a_kernel_compiles_once_outside_its_folder_and_again_when_a_callee_changes(tmp_path):
    def run(number):
        callee = f"from puzzlet.plugin import shared\n@shared\ndef number():\n    return {number}\n"
        write(tmp_path / "code", {"main.py": MAIN, "callee.py": callee})
        command = [sys.executable, "-B", tmp_path / "code" / "main.py"]
        environment = {**os.environ, "PUZZLET_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, check=True
        ).stdout.split()

    assert [run(1), run(1), run(2)] == [["answer", "1"], ["1"], ["answer", "2"]]
    for pattern, kept in ("*.nbi", 0), ("*.nbc", 0), ("*.nbc", 100):
        for path in (tmp_path / "cache").rglob(pattern):
            path.write_bytes(path.read_bytes()[:kept])
        assert run(2) == ["answer", "2"], "A damaged cache is compiled again."
    assert sorted(path.name for path in (tmp_path / "code").iterdir()) == ["callee.py", "main.py"]
