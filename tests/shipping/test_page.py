"""What the page does around the game: loading, keeping saves, working in the background, and failing plainly."""

import io
import os
import shutil
import subprocess

import pytest
from PIL import Image

from puzzlet.analysis.attempts import read_report
from puzzlet_tools.shipping.page import WORDS
from tests.shell.games import GAME, WIN
from tests.shipping.browser import PHONE
from tests.shipping.conftest import build_unchecked
from tests.shipping.games import MAGENTA, TITLE
from tests.support import write
from tests.support.window import lacking, wait_for

pytestmark = pytest.mark.browser

# Notes the loading screen's progress, and the length of each sound that starts.
SPY = """
window.seen = { progress: [], sounds: [] };
new MutationObserver(([change]) => seen.progress.push(Number(change.target.ariaValueNow)))
  .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  seen.sounds.push(this.buffer.sampleRate);
  start.call(this);
};
"""


def colors(visitor):
    picture = Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")
    return {color for _, color in picture.getcolors(1 << 24)}


def test_a_game_with_its_own_art_runs_in_a_frame_and_asks_only_its_host(visitors, host, trial, tmp_path):
    frame = '<iframe src="trial/?level=one" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">'
    write(host.folder, {"frame.html": frame})
    visitor = visitors(script=SPY, locale="zh-TW")
    visitor.visit(host.url + "frame.html")
    assert visitor.game.text_content("#title") == TITLE
    assert visitor.game.evaluate("window.hacked") is None
    progress = visitor.game.evaluate("seen.progress")
    assert (progress == sorted(progress), progress[-1], len(set(progress)) > 5) == (True, 100, True)

    visitor.until(lambda state: "兩步" in state["words"] and "提示" in state["words"])
    visitor.until(lambda _: {MAGENTA, (72, 61, 139)} <= colors(visitor))
    width = "platform.current.painting.text_width('Lighthouse', 100, shell.ui.look.theme.fonts.title)"
    assert visitor.python(f"from puzzlet.stage import platform\n{width}") == pytest.approx(444, abs=3)
    visitor.perform(WIN)
    visitor.until(lambda state: state["stars"] == 3)
    visitor.until(lambda _: set(visitor.game.evaluate("seen.sounds")) == {22_050, 44_100})

    visitor.open("", "tiles")
    assert visitor.state["error"] == ""
    assert all(url.startswith((host.url, "blob:")) for url in visitor.requests)

    visitor.python("shell.show_title()")
    with visitor.page.expect_download() as download:
        visitor.click("report")
    download.value.save_as(tmp_path / "report.json")
    assert "one" in [attempt.level for attempt in read_report(tmp_path / "report.json").attempts]


def test_saves_survive_a_reload_and_a_new_build_which_start_from_the_cache(visitors, host, tmp_path):
    game = write(tmp_path, GAME | {"game.yaml": "id: saves\ntitle: Saves"})
    build_unchecked(game, host.folder / "first")
    visitor = visitors()
    visitor.visit(host.url + "first/?level=one.yaml")
    visitor.perform(WIN)
    visitor.until(lambda state: state["stars"] == 3)
    visitor.open("", "two.yaml")
    visitor.perform(WIN[:1])
    visitor.page.keyboard.press("m")
    visitor.until(lambda state: "Sound off" in state["words"])

    def packs_fetched_by(url):
        host.asked.clear()
        visitor.visit(url)
        assert (visitor.state["stars"], visitor.state["moves"]) == (3, list(WIN[:1]))
        assert visitor.python("shell.settings.current.muted")
        return [path.split("/")[-1].partition("-")[0] for path in host.asked if path.endswith(".pack")]

    assert packs_fetched_by(host.url + "first/?level=two.yaml") == []
    write(game, {"game.yaml": "id: saves\ntitle: Renamed"})
    build_unchecked(game.rename(tmp_path.with_name("moved")), host.folder / "second")
    assert packs_fetched_by(host.url + "second/?level=two.yaml") == ["game"]


def test_hints_and_long_deals_leave_the_page_running(visitors, trial):
    visitor = visitors(PHONE)
    visitor.visit(trial + "?level=one")
    visitor.python("shown = []; shell.screen.board.show_hint = shown.append")
    visitor.click("hint")
    visitor.until(lambda _: visitor.python("str(shown)") in ("[['up A']]", "[['up B']]"))
    assert visitor.page.workers

    visitor.ask("open_level", "", "large")
    visitor.until(lambda state: "Dealing…" in state["words"])
    visitor.click("left")
    visitor.until(lambda state: state["page"] == "ChaptersScreen")
    visitor.open("", "large")
    assert visitor.state["status"] == "playing"


def test_it_follows_the_window_and_says_when_graphics_or_storage_fail(visitors, trial):
    visitor = visitors(script="Object.defineProperty(window, 'indexedDB', { value: undefined })")
    visitor.visit(trial + "?level=one")
    assert WORDS["storage"] in visitor.page.inner_text("#notice")
    visitor.page.dispatch_event("#close", "click")
    visitor.page.set_viewport_size({"width": 844, "height": 390})
    visitor.until(lambda state: state["size"] == [844, 390])
    visitor.perform(WIN)
    visitor.until(lambda state: state["stars"] == 3)
    assert visitor.page.is_hidden("#notice")
    visitor.python("shell.show_title()")
    visitor.click("settings")
    visitor.click("fullscreen")
    visitor.page.wait_for_function("document.fullscreenElement", polling=50)

    visitor.page.evaluate("stage.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    visitor.reach("failed")
    assert visitor.page.inner_text("#message") == WORDS["context"]


def test_it_says_why_it_cannot_start(visitors, host, trial):
    shutil.copytree(host.folder / "trial", host.folder / "cut")
    next((host.folder / "cut").glob("libraries-*.pack")).write_bytes(b"Not all of it.")
    shutil.copytree(
        host.folder / "trial", host.folder / "bare", ignore=shutil.ignore_patterns("*.js", "*.pack")
    )
    for cause, url, script in (
        ("webgl", trial, "HTMLCanvasElement.prototype.getContext = () => null"),
        ("old", trial, "delete window.DecompressionStream"),
        ("file", (host.folder / "trial/index.html").as_uri(), ""),
        ("network", host.url + "cut/", ""),
        ("network", host.url + "bare/", ""),
    ):
        visitor = visitors(script=script)
        visitor.visit(url, "failed")
        assert visitor.page.inner_text("#message") == WORDS[cause]
    chinese = visitors(script="delete window.WebAssembly", locale="zh-HK")
    chinese.visit(trial, "failed")
    assert "太舊" in chinese.page.inner_text("#message")


@pytest.mark.window
def test_firefox_starts_it(host, bundled, display, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("There is no Firefox to test in: install firefox-esr.")
    report = """setInterval(() => {
        const page = frames[0].document, state = page.body?.dataset.state;
        if (state && state != "loading") fetch(`firefox-${state}?${page.getElementById("cover").innerText}`);
    }, 200)"""
    frame = f'<iframe src="{bundled}?level=wires/01-switch-on.yaml" width=800 height=480></iframe>'
    write(host.folder, {"firefox.html": f"{frame}<script>{report}</script>"})
    # With no names looked up, Firefox's own services reach nobody.
    write(tmp_path, {"user.js": 'user_pref("network.dns.disabled", true);'})
    command = [program, "--headless", "--no-remote", "--profile", tmp_path, host.url + "firefox.html"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=os.environ | {"HOME": str(tmp_path)}, stdout=quiet, stderr=quiet
    ) as firefox:
        try:
            told = wait_for(
                lambda: next((path for path in host.asked if "/firefox-" in path), None), "Firefox"
            )
        finally:
            firefox.terminate()
    assert told.startswith("/firefox-ready")
