"""A setting that names a picture: an image file, or one of the stock pictures that come with Puzzlet."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import CoreSchema, core_schema

from puzzlet.faults import quoted, suggest
from puzzlet.media import stock_pictures
from puzzlet.plugin.settings import Wording, image_file, scalar


def unknown_picture(name: str) -> str:
    """The message for a name that is no picture's."""
    hint = suggest(name, stock_pictures()) or " A file's name needs its ending, such as `.png`."
    return f"There is no stock picture {quoted(name)}.{hint}"


@dataclass(frozen=True)
class PictureName:
    """Either `file`, or a `name` that may hold `{expression}`. A theme's `images` can replace a name."""

    file: Path | None = None
    name: Wording | None = None

    @classmethod
    def _validate(cls, value: object) -> "PictureName":
        if isinstance(value, cls):
            return value
        text = scalar(value, "a picture's name or file")
        if "{" not in text and Path(text).suffix:
            return cls(file=image_file(text))
        return cls(name=Wording.validated(text))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validate)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": "string", "format": "picture"}
