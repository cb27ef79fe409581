"""A web build on a plain host of the tests' own, played in a real Chromium."""

import json
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.window import PATIENCE, lacking, wait_for

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
SMALL = {"viewport": {"width": 800, "height": 480}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

# Once `clock` is set, a frame comes only when asked for, with that time. So a real-time level can be played on a
# busy machine, and a software renderer has little to do.
_CLOCK = """
const request = window.requestAnimationFrame;
let held;
window.requestAnimationFrame = (frame) =>
  window.clock ? (held = frame) : request((now) => (window.clock ? (held = frame) : frame((window.lastFrame = now))));
window.nextFrame = () =>
  held ? held((window.lastFrame = clock)) : new Promise((resolve) => request(() => setTimeout(resolve)));
"""
_ASK = """([source, name, args]) => {
  window.probe ??= python.runPython(source + `
import json
lambda name, args: json.dumps(globals()[name](page_shell(), *json.loads(args)))`);
  return probe(name, args);
}"""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """It knows only what every host knows."""
        return {".html": "text/html", ".js": "text/javascript"}.get(Path(path).suffix, "text/plain")

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def hosting(folder):
    """Gives a server with the folder at its `url`, and each path that it was `asked` for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), lambda *call: _Handler(*call, directory=folder)) as server:
        server.url, server.asked, server.folder = f"http://127.0.0.1:{server.server_port}/", [], folder
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium")):
        lacking("There is no browser to test in: install chromium.")
    with sync_playwright() as playwright:
        flags = "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


class Visitor:
    """One player's browser, with its own storage and cache."""

    def __init__(self, browser, device=DESKTOP, script="", stops_clock=False, **options):
        self._stops_clock = stops_clock
        self.context = browser.new_context(**device, **options)
        self.context.set_default_timeout(1000 * PATIENCE)
        self.context.add_init_script(_CLOCK + script)
        self.has_touch, self.errors, self.requests = device.get("has_touch", False), [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.game = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.devtools = self.context.new_cdp_session(self.page)

    def visit(self, url, state="ready"):
        self.page.goto(url)
        self.game = self.page.frames[-1]
        self.reach(state)
        if state == "ready" and self._stops_clock:
            self.stop_clock()

    def reach(self, state):
        self.game.wait_for_function(
            f"['{state}', 'failed'].includes(document.body.dataset.state)", polling=50
        )
        assert self.game.get_attribute("body", "data-state") == state, self.game.inner_text("#cover")

    def ask(self, name, *arguments):
        """Call a function of `probe` in the page."""
        source = Path(__file__).with_name("probe.py").read_text("utf-8")
        return json.loads(self.game.evaluate(_ASK, [source, name, json.dumps(arguments)]))

    def python(self, code):
        """The value of the last line, which may use `shell`."""
        self.ask("state")
        return self.game.evaluate("(code) => python.runPython(`shell = page_shell()\\n${code}`)", code)

    @property
    def state(self):
        shown = "async () => (await nextFrame(), document.body.dataset.state == 'ready' || cover.innerText)"
        assert (problem := self.game.evaluate(shown)) is True, problem
        return self.ask("state")

    def until(self, condition):
        """Wait until the condition holds of `state`."""
        wait_for(lambda: self.wait(300) or condition(self.state))

    def stop_clock(self):
        self.game.evaluate("window.clock ??= lastFrame; nextFrame()")

    def wait(self, milliseconds):
        """Move the stopped clock on."""
        while milliseconds > 0:
            step, milliseconds = min(milliseconds, 400), milliseconds - 400
            self.game.evaluate("(step) => (window.clock &&= clock + step, nextFrame())", step)

    def open(self, game, level):
        self.ask("open_level", game, level)
        wait_for(lambda: self.ask("reach_board"))

    def drag(self, points, secondary=False):
        """By the device's own means. A finger has no other button, and holds still in its place."""
        if self.has_touch:
            for index, (x, y) in enumerate(points):
                self._touch("touchMove" if index else "touchStart", [{"x": x, "y": y}])
                for _ in range(12 if secondary and not index else 0):
                    self.wait(80)
            self._touch("touchEnd", [])
            return
        mouse, button = self.page.mouse, "right" if secondary else "left"
        mouse.move(*points[0])
        mouse.down(button=button)
        for point in points[1:]:
            mouse.move(*point)
        mouse.up(button=button)

    def _touch(self, kind, fingers):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def click(self, control):
        self.until(lambda state: control in state["targets"])
        self.drag([self.ask("where", control)])

    def perform(self, moves):
        for move in moves:
            if "ready" in self.state["targets"]:
                self.drag([self.ask("where", "ready")])
            if move.startswith("wait"):
                self.wait(int(move.split()[1]))
            else:
                self.drag(*self.ask("gesture", move))
