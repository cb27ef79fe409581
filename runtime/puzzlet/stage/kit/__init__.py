"""What a component's view is written against."""

from puzzlet.stage.kit.camera import Bounds, Camera, projected
from puzzlet.stage.kit.cells import DIRECTIONS, Cells
from puzzlet.stage.kit.cursor_and_hint import Cursor, Highlight
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import BLACK, PALETTE, WHITE, Look, Rgba, faded, ink_on, is_dark, mix, shade
from puzzlet.stage.kit.painter import Fill, Painter, Point, arc, inset, rounded, star
from puzzlet.stage.kit.part_view import PartView
from puzzlet.stage.kit.particles import Particles
from puzzlet.stage.kit.physics import Falling, Tumbling
from puzzlet.stage.kit.rect import Rect
from puzzlet.stage.kit.sprites import Art, Picture, Sprite
from puzzlet.stage.kit.surface import Surface
from puzzlet.stage.kit.tweens import (
    Tweens,
    ease_in,
    ease_in_out,
    ease_out,
    linear,
    overshoot,
    there_and_back,
    wobble,
)
from puzzlet.stage.kit.view import Change, Gesture, Host, Key, Pointer, View
from puzzlet.stage.platform.gpu import Shader
from puzzlet.stage.platform.painting import Image, Linear, Radial
from puzzlet.stage.platform.physics import Body
from puzzlet.stage.strings import tr

__all__ = [
    "BLACK",
    "DIRECTIONS",
    "PALETTE",
    "WHITE",
    "Art",
    "Body",
    "Bounds",
    "Camera",
    "Cells",
    "Change",
    "Cursor",
    "Falling",
    "Fill",
    "Gesture",
    "Highlight",
    "Host",
    "Image",
    "Key",
    "Layer",
    "Linear",
    "Look",
    "Painter",
    "PartView",
    "Particles",
    "Picture",
    "Point",
    "Pointer",
    "Radial",
    "Rect",
    "Rgba",
    "Shader",
    "Sprite",
    "Surface",
    "Tumbling",
    "Tweens",
    "View",
    "arc",
    "ease_in",
    "ease_in_out",
    "ease_out",
    "faded",
    "ink_on",
    "inset",
    "is_dark",
    "linear",
    "mix",
    "overshoot",
    "projected",
    "rounded",
    "shade",
    "star",
    "there_and_back",
    "tr",
    "wobble",
]
