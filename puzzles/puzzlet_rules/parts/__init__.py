"""The built-in parts of the screen: picture, label, bar and button."""

from typing import Literal

from puzzlet.plugin import Color, Condition, Formula, Part, PartSettings, PictureName, Press, Wording, export

ThemeColor = Literal["red", "blue", "green", "yellow", "purple", "pink", "orange", "cyan"]


class PictureSettings(PartSettings):
    image: PictureName = export("An image file, or a stock picture's name, which may hold `{expression}`.")


class Picture(Part[PictureSettings]):
    """A picture: a monster, a portrait, or a room on which `at` puts other things."""

    type = "picture"
    view = ".view:PictureView"
    is_background = True


class LabelSettings(PartSettings):
    text: Wording = export("Its words. They may hold `{expression}`.")


class Label(Part[LabelSettings]):
    """A few words, which may show facts and vars."""

    type = "label"
    view = ".view:LabelView"


class BarSettings(PartSettings):
    value: Formula = export("How much there is.")
    max: Formula = export("How much fills the bar.", 100)
    text: Wording | None = export("Words on the bar. Default: the value and the most.", None)
    color: ThemeColor | Color = export("One of the theme's colours, or a colour of your own.", "green")


class Bar(Part[BarSettings]):
    """A bar that fills and drains, as for health."""

    type = "bar"
    view = ".view:BarView"


class ButtonSettings(PartSettings):
    text: Wording | None = export("Its words. They may hold `{expression}`.", None)
    image: PictureName | None = export("Its picture. With no text and no picture it is a hot spot.", None)
    enabled: Condition | None = export("It can be pressed only while this holds.", None)
    count: Formula | None = export("A number in its corner, such as the uses that are left.", None)
    pick: Literal["cell"] | None = export("`cell`: the player then picks a cell of the board.", None)
    free: bool = export("A press is not counted in `moves`.", False)


class Button(Part[ButtonSettings]):
    """A booster, a skill or a hot spot. `press NAME` is a move, and sends `NAME.pressed`."""

    type = "button"
    view = ".view:ButtonView"

    @property
    def press(self) -> Press:
        return Press(self.settings.enabled, self.settings.pick == "cell", self.settings.free)
