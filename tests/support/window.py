"""A display of the tests' own, a window on it, and a real mouse and keyboard."""

import atexit
import os
import re
import shutil
import subprocess
import sys
import time
from functools import cache

import pytest
from PIL import ImageGrab

SCREEN = 1920, 1080
WINDOW = 1280, 720
PATIENCE = 90
"""Seconds to wait for a condition. Only a test that fails takes so long."""


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI must run the window tests. {reason}")
    pytest.skip(reason)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """Without OpenGL's libraries arcade cannot even be imported. A file that needs it is then skipped."""
    report = yield
    missing = re.search(r'Library "E?GLU?" not found', report.longreprtext)
    if missing and not os.environ.get("CI"):
        report.outcome = "skipped"
        report.longrepr = str(collector.path), 1, f"There is no OpenGL to test with: {missing[0]}."
    return report


@cache
def start_display():
    """Start Xvfb, until this process ends. Returns why that cannot be done, or None."""
    if missing := [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]:
        return f"There is no display to test on: install {' and '.join(missing)}."
    screen = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(server.terminate)
    with server.stdout:
        number = server.stdout.readline().strip()
    if not number:
        return "There is no display to test on: Xvfb did not start."
    os.environ["DISPLAY"] = f":{number}"
    return None


@cache
def _shared_window():
    from puzzlet.plugin.kernels import Policy
    from puzzlet.stage.desktop.window import open_window
    from puzzlet.stage.platform.window import NoWindow

    may_compile = Policy.may_compile
    try:
        return open_window(WINDOW, "Tests", visible=False)
    except NoWindow as error:
        return str(error)
    finally:
        # Other tests in this process still want their kernels compiled.
        Policy.may_compile = may_compile


def shared_window():
    """This process's one window, hidden. Skips the test if there can be none."""
    window = start_display() or _shared_window()
    if isinstance(window, str):
        lacking(window)
    import arcade

    arcade.set_window(window)
    window.switch_to()
    window.ctx.activate(window.ctx)
    return window


@pytest.fixture
def window():
    window = shared_window()
    yield window
    window.ctx.gc()


@pytest.fixture
def display(window):
    """The display's name, once it is known to have OpenGL 3.3."""
    return os.environ["DISPLAY"]


@pytest.fixture
def desktop(display):
    desktop = Desktop()
    yield desktop
    desktop.close()


def wait_for(condition, what="the condition", seconds=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}."
        time.sleep(0.02)
    return value


class Desktop:
    """Real input, through the X server. Positions are arcade's: from the window's bottom left corner."""

    def __init__(self):
        self.processes = []
        self.window_id = None

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE).stdout

    def _windows(self):
        return set(self.xdotool("search", "--onlyvisible", "--name", ".").split())

    def launch(self, *arguments, python=("-m", "puzzlet_tools.cli"), **options):
        """Run `puzzlet` with these arguments, and aim all input at its window. Returns the process."""
        before = self._windows()
        process = subprocess.Popen([sys.executable, *python, *map(str, arguments)], **options)
        self.processes.append(process)

        def opened():
            assert process.poll() is None, f"It ended with status {process.returncode}, and no window."
            return self._windows() - before

        self._aim(wait_for(opened, "a window").pop())
        return process

    def show(self, window):
        """Aim all input at a window of this process. It arrives with `window.dispatch_events()`."""
        window.set_visible(True)
        self._aim(window._window)

    def _aim(self, window_id):
        self.window_id = window_id
        self.xdotool("windowraise", window_id, "windowfocus", window_id)

    @property
    def geometry(self):
        """Left, top, width and height on the screen."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window_id).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def _moves(self, points):
        left, top, _, height = self.geometry
        return [part for x, y in points for part in ("mousemove", left + round(x), top + height - round(y))]

    def move(self, x, y):
        self.xdotool(*self._moves([(x, y)]))

    def click(self, x, y, button=1):
        """Buttons are X's: 1 left, 2 middle, 3 right, 4 and 5 the wheel."""
        self.drag([(x, y)], button)

    def drag(self, points, button=1):
        moves = self._moves(points)
        self.xdotool(*moves[:3], "mousedown", button, *moves[3:], "mouseup", button)

    def key(self, *names):
        """X's names, such as `Return` and `ctrl+z`."""
        self.xdotool("key", *names)

    def type(self, text):
        self.xdotool("type", "--", text)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window_id, width, height)

    def screenshot(self):
        left, top, width, height = self.geometry
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=os.environ["DISPLAY"])

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
