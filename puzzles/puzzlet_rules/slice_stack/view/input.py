"""Turning presses and keys into drops."""

from puzzlet.stage.kit import Host, Key, Pointer


def drop_on_press(host: Host, pointer: Pointer) -> bool:
    """Drop the slab on a click or a tap anywhere. Every press is taken, so that none pans the view."""
    if not pointer.secondary:
        host.play("drop")
    return True


def drop_on_key(host: Host, key: Key) -> bool:
    """Drop the slab on Space or Enter. Returns whether the key was one of them."""
    if used := key.name in ("space", "enter"):
        host.play("drop")
    return used
