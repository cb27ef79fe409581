"""Keys, mouse buttons and modifiers. They have pyglet's numbers, so a scene takes an arcade window's events."""

MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT = 1, 2, 4

MOD_SHIFT, MOD_CTRL, MOD_ALT, MOD_COMMAND = 1, 2, 4, 64
MOD_FINGER = 1 << 16
"""Among the modifiers of a press that a finger made."""

# A key that types an ASCII character has that character's code.
A, B, C, D, E, F, G, H, I, J, K, L, M = range(ord("a"), ord("n"))  # noqa: E741
N, O, P, Q, R, S, T, U, V, W, X, Y, Z = range(ord("n"), ord("z") + 1)  # noqa: E741
SPACE = ord(" ")
BACKSPACE, TAB, ENTER, ESCAPE, DELETE = 0xFF08, 0xFF09, 0xFF0D, 0xFF1B, 0xFFFF
HOME, LEFT, UP, RIGHT, DOWN, PAGEUP, PAGEDOWN, END = range(0xFF50, 0xFF58)
NUM_ENTER, NUM_ADD, NUM_SUBTRACT, NUM_0 = 0xFF8D, 0xFFAB, 0xFFAD, 0xFFB0
F1, F11 = 0xFFBE, 0xFFC8

_PUNCTUATION = """space exclamation doublequote hash dollar percent ampersand apostrophe parenleft parenright
asterisk plus comma minus period slash colon semicolon less equal greater question at bracketleft backslash
bracketright asciicircum underscore quoteleft braceleft bar braceright asciitilde"""
_NAVIGATION = "home left up right down pageup pagedown end".split()
NAMES = {
    **{ord(letter): letter for letter in "abcdefghijklmnopqrstuvwxyz0123456789"},
    **dict(
        zip((code for code in range(32, 127) if not chr(code).isalnum()), _PUNCTUATION.split(), strict=True)
    ),
    **dict(enumerate(_NAVIGATION, 0xFF95)),  # The keypad, without Num Lock.
    **{NUM_0 + digit: str(digit) for digit in range(10)},
    **dict(enumerate("multiply add separator subtract decimal divide".split(), 0xFFAA)),
    **dict(enumerate(_NAVIGATION, HOME)),
    **{F1 + index: f"f{index + 1}" for index in range(12)},
    **dict(enumerate("lshift rshift lctrl rctrl".split(), 0xFFE1)),
    BACKSPACE: "backspace",
    TAB: "tab",
    ENTER: "enter",
    NUM_ENTER: "enter",
    ESCAPE: "escape",
    DELETE: "delete",
    0xFF63: "insert",
}
"""What a view's `Key` calls each."""
