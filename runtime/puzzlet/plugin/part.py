"""The base class of a part: something that is shown beside the boards, such as a bar or a button."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import AfterValidator

from puzzlet.plugin.declarations import Method
from puzzlet.plugin.plugin_type import PluginType
from puzzlet.plugin.settings import Condition, Exports, Wording, export

_ROUNDING = 1e-6


def _within_the_picture(box: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    left, top, width, height = box
    if min(left, top) < 0 or min(width, height) <= 0 or max(left + width, top + height) > 1 + _ROUNDING:
        raise ValueError(
            "`at` is [left, top, width, height] in fractions of the picture, and must lie within it: "
            "[0.5, 0, 0.5, 1] is its right half."
        )
    return box


Fractions = Annotated[tuple[float, float, float, float], AfterValidator(_within_the_picture)]


class PartSettings(Exports):
    """The settings that every part has."""

    at: Fractions | None = export("[left, top, width, height] on the picture, in fractions of it.", None)
    visible: Condition | None = export("It is shown, and can be pressed, only while this holds.", None)


class Press(NamedTuple):
    """How a part is pressed. A press changes nothing itself: it sends `pressed`, for connections to act on."""

    enabled: Condition | None = None
    picks_cell: bool = False
    is_free: bool = False
    """Whether it is left out of `moves`."""


Settings = TypeVar("Settings", bound=PartSettings)


class Part(PluginType, Generic[Settings]):
    """A part has no state: it shows the game's facts and vars. The class docstring is its help text."""

    methods: ClassVar[Mapping[str, Method]] = {
        "shake": Method("Shake it for a moment."),
        "flash": Method("Light it up for a moment."),
        "pop": Method("Let a number or a few words rise from it.", {"text": Wording}),
    }
    """What connections may ask its view to do. These never change the game."""
    view: ClassVar[str | None] = None
    """Its `PartView`, as ".module:Name" or "Name"."""
    is_background: ClassVar[bool] = False
    """Whether it can be the picture on which `at` puts other parts and children."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def press(self) -> Press | None:
        """Override it in a part that the player can press."""
        return None
