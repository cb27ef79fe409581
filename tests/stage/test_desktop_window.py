"""The events that pyglet sends on Windows, macOS and X11, sent here to a real window."""

from types import SimpleNamespace

import pyglet
import pytest

from puzzlet.stage.desktop import cocoa, fonts
from puzzlet.stage.desktop.keyboard import Keyboard
from puzzlet.stage.platform import key

PRESS, RELEASE, MOTION = "on_key_press", "on_key_release", "on_text_motion"
COCOA_Z, COCOA_U_UMLAUT = 6, 33


@pytest.fixture
def send(window, monkeypatch):
    """Sends events as a system does, and returns the presses, repeats and closes that handlers get."""
    monkeypatch.setattr(window, "_enable_event_queue", False)

    def send(system, *events, code=None):
        heard = []
        monkeypatch.setattr(window, "_keyboard", Keyboard(system, lambda: code))
        handlers = {
            PRESS: lambda *pressed: heard.append(pressed) or True,
            "on_key_repeat": lambda symbol: heard.append((symbol, "repeat")),
            "on_close": lambda: heard.append("close") or True,
        }
        window.push_handlers(**handlers)
        for event in events:
            window.dispatch_event(*event)
        window.pop_handlers()
        return heard

    return send


def test_a_key_outside_ascii_on_cocoa_is_no_key(send):
    assert send("darwin", (PRESS, None, 0), (RELEASE, None, 0), code=COCOA_U_UMLAUT) == []


@pytest.mark.parametrize(("system", "symbol"), [("linux", 52 << 32), ("win32", key.Z), ("darwin", None)])
@pytest.mark.parametrize("modifiers", [0, key.MOD_CTRL])
def test_z_is_found_by_its_place_in_a_russian_layout(send, system, symbol, modifiers):
    assert send(system, (PRESS, symbol, modifiers), code=COCOA_Z) == [(key.Z, modifiers)]


def test_every_letter_has_its_place_on_cocoa():
    found = {
        code: chr(event[1])
        for code in range(128)
        for event in Keyboard("darwin", lambda code=code: code).events(PRESS, None, 0)
    }
    assert sorted(found.values()) == list("abcdefghijklmnopqrstuvwxyz")
    assert [found[code] for code in (0x0B, 0x10, 0x1F, 0x23, 0x28, 0x2E)] == list("byopkm")


def test_alt_gr_is_no_shortcut_on_windows(send):
    alt_gr = key.MOD_CTRL | key.MOD_ALT
    assert send("win32", (PRESS, key.Q, alt_gr), (PRESS, key.Q, key.MOD_CTRL)) == [(key.Q, key.MOD_CTRL)]


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_a_held_arrow_repeats_and_a_tap_after_it_moves_once(send, system):
    press = [(PRESS, key.DOWN, 0), (MOTION, key.DOWN)][:: -1 if system == "darwin" else 1]
    release = RELEASE, key.DOWN, 0
    heard = send(system, *press, (MOTION, key.DOWN), (MOTION, key.DOWN), release, *press, release)
    assert [how for _, how in heard] == [0, "repeat", "repeat", 0]


def test_command_q_asks_to_close(send):
    assert send("darwin", (PRESS, key.Q, key.MOD_COMMAND), (PRESS, key.Q, 0)) == ["close", (key.Q, 0)]


@pytest.mark.parametrize(
    ("system", "screen", "ratio", "size", "least"),
    [
        ("win32", (1920, 1080), 1.5, (1280, 648), (1350, 900)),
        ("darwin", (1470, 956), 2, (1440, 860), (900, 600)),
        ("linux", (3840, 2160), 2, (2880, 1800), (1800, 1200)),
        ("win32", (1366, 768), 1.25, (1092, 552), (1125, 691)),
    ],
)
def test_a_window_fits_the_screen_in_each_systems_units(window, system, screen, ratio, size, least):
    asked = {}
    stand_in = SimpleNamespace(
        system=system,
        screen=SimpleNamespace(width=screen[0], height=screen[1]),
        get_pixel_ratio=lambda: ratio,
        set_size=lambda *size: asked.update(size=size),
        set_minimum_size=lambda *size: asked.update(least=size),
    )
    type(window).fit(stand_in, (1440, 900), (900, 600))
    assert asked == {"size": size, "least": least}


def test_dragging_the_window_shows_only_frames_that_were_drawn(window, monkeypatch):
    events = []

    def run(interval):
        for _ in range(5):
            pyglet.app.event_loop._blocking_timer()

    monkeypatch.setattr(pyglet.app, "run", run)
    monkeypatch.setattr(pyglet.app.event_loop, "_interval", None, raising=False)
    monkeypatch.setattr(pyglet.app, "windows", [window])
    monkeypatch.setattr(window, "flip", lambda: events.append("flip"))
    window.play(SimpleNamespace(update=lambda _: True, draw=lambda: events.append("draw")))
    assert events and events == ["draw", "flip"] * (len(events) // 2)


def test_on_an_m1_the_loop_does_not_poll_and_quit_leaves_the_menu(window, monkeypatch):
    intervals, items = [], ["Hide!", "", "Quit!"]
    menu = SimpleNamespace(numberOfItems=items.__len__, removeItemAtIndex_=items.pop)
    bar = SimpleNamespace(itemAtIndex_=lambda _: SimpleNamespace(submenu=lambda: menu))
    monkeypatch.setattr(cocoa, "application", lambda: SimpleNamespace(mainMenu=lambda: bar))
    monkeypatch.setattr(window, "system", "darwin")
    monkeypatch.setattr(pyglet.app, "event_loop", type("CocoaAlternateEventLoop", (), {})())
    monkeypatch.setattr(pyglet.app, "run", intervals.append)
    window.play(None)
    assert (intervals, items) == ([1 / 120], ["Hide!"])


@pytest.mark.parametrize(
    ("text", "file"),
    [("한", "malgunbd.ttf"), ("ไ", "LeelaUIb.ttf"), ("한", "AppleSDGothicNeo.ttc"), ("ไ", "Thonburi.ttc")],
)
def test_korean_and_thai_come_from_the_systems_fonts(monkeypatch, text, file):
    monkeypatch.setattr(fonts, "_found", lambda name: name if name in ("bold", file) else None)
    monkeypatch.setattr(fonts, "_has", lambda found, letter: found == file)
    assert fonts.font_file.__wrapped__(text) == file
