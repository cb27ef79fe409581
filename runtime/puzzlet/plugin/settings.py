"""Settings, declared once. The declaration gives validation, the schema, the inspector and the manual."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, PlainValidator, WithJsonSchema
from pydantic_core import CoreSchema, PydanticCustomError, PydanticUndefined, core_schema

from puzzlet import limits, media
from puzzlet.faults import Place, PuzzleError, quoted
from puzzlet.script import Apply, Constant, Expression, Type, parse_expression, parse_wording
from puzzlet.script.expression import Facts
from puzzlet.script.tree import shown
from puzzlet.source import Text, as_text


def export(help: str, default: Any = PydanticUndefined, **constraints: Any) -> Any:
    """Declare a setting. Write `default` as a designer would; `constraints` are pydantic's, such as `ge`."""
    return Field(default, description=help, validate_default=True, **constraints)


class Exports(BaseModel):
    """A group of settings. Every scalar arrives as text, so the branches of a union are tried in order."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _read_as_typed(handler.resolve_ref_schema(schema))
        return schema


def _read_as_typed(schema: Any) -> None:
    """Make unions try their branches in order, words match in any letter case, and numbers stay in bounds."""
    if isinstance(schema, list | tuple):
        for part in schema:
            _read_as_typed(part)
    elif isinstance(schema, dict):
        kind = schema.get("type")
        if kind == "function-before" and schema["function"]["function"] is _lower_case:
            return
        for key, part in schema.items():
            if key not in ("default", "metadata") or isinstance(kind, dict | None):
                _read_as_typed(part)
        if kind == "union":
            schema["mode"] = "left_to_right"
        elif kind in ("int", "float"):
            schema.setdefault("le", limits.NUMBER)
            schema.setdefault("ge", -limits.NUMBER)
        elif kind == "literal":
            wrapped = core_schema.no_info_before_validator_function(_lower_case, dict(schema))
            schema.clear()
            schema.update(wrapped)


def _lower_case(value: object) -> object:
    return unicodedata.normalize("NFKC", value).lower() if isinstance(value, str) else value


def scalar(value: object, expected: str) -> Text:
    """For validators of your own: the value as text, if it is not a list or mapping."""
    if not isinstance(value, str | int | float):
        raise PydanticCustomError("scalar_type", expected)
    return as_text(value)


def located(error: PuzzleError) -> PydanticCustomError:
    """For validators of your own: carries faults that have their own places through pydantic."""
    return PydanticCustomError("located", "{message}", {"message": error.faults[0].message, "error": error})


class Formula:
    """A setting that is a number or an expression. `Context.number` gives its value at a moment."""

    wanted: ClassVar[Type] = Type.NUMBER
    _expected: ClassVar[str] = "a number or an expression"

    def __init__(self, text: object) -> None:
        parse = parse_wording if self.wanted is Type.TEXT else parse_expression
        self.expression: Expression = parse(as_text(text))
        """The loader replaces this with the checked expression, whose names are in full."""

    def __str__(self) -> str:
        return str(self.expression)

    @property
    def place(self) -> Place | None:
        return self.expression.text.place

    @property
    def constant(self) -> float | None:
        """The value, if it never changes."""
        fixed = not self.expression.names and not self.expression.is_random
        return self.expression.evaluate({}) if fixed else None  # type: ignore[return-value]

    @classmethod
    def validated(cls, value: object) -> Self:
        """For validators of your own: the setting that a value from a file gives."""
        try:
            formula = value if isinstance(value, cls) else cls(scalar(value, cls._expected))
            if isinstance(formula.constant, str) and cls.wanted is not Type.TEXT:
                raise ValueError(f"Expected {cls.wanted.value}, but {quoted(formula)} is text.")
        except PuzzleError as error:
            raise located(error) from None
        except TypeError:
            raise ValueError("Text can only be compared. It cannot be used in arithmetic.") from None
        return formula

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls.validated)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": ["string", "number"], "format": "expression"}


class Condition(Formula):
    """A setting that is an expression which holds or does not."""

    wanted = Type.TRUTH
    _expected = "a condition"

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"], "format": "expression"}


class Wording(Formula):
    """A setting that is words for the player, in which `{expression}` stands for its value."""

    wanted = Type.TEXT
    _expected = "text"

    def filled(self, facts: Facts, translate: Callable[[str], str] = str) -> str:
        """The words as they are now. `translate` is asked for the text as written, and for each value."""
        root = self.expression.root
        assert isinstance(root, Apply)
        fields = [term for term in root.operands if not isinstance(term, Constant)]
        values = {str(term.text): translate(shown(Expression(term).evaluate(facts))) for term in fields}
        if (translated := translate(str(root.text))) != root.text:
            return re.sub(r"\{([^{}]+)\}", lambda found: values.get(found[1].strip(), found[0]), translated)
        return "".join(
            shown(term.value) if isinstance(term, Constant) else values[str(term.text)]
            for term in root.operands
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"], "format": "text"}


def _color(value: object) -> tuple[int, int, int, int]:
    text = scalar(value, "a colour").strip()
    if color := media.parse_color(f"#{text}" if re.fullmatch("([0-9A-Fa-f]{2}){3,4}", text) else text):
        return color
    raise ValueError(f'{quoted(text)} is not a colour. Write a name such as red, or "#ff8800".')


def existing_file(value: object) -> Path:
    """The file that a setting names, relative to the file in which the setting is written."""
    path = scalar(value, "a file's path").as_path()
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        raise ValueError(f"There is no file {quoted(value)}. A path starts from the file that names it.")
    return path


def image_file(value: object) -> Path:
    """The stock picture that a setting names, or else its image file, once that is known to be readable."""
    if stock := media.stock_pictures().get(scalar(value, "a picture's name or file").lower()):
        return stock
    path = existing_file(value)
    try:
        too_large = not media.image_fits(path, limits.IMAGE_SIDE)
    except OSError:
        raise ValueError(f"{quoted(value)} is not an image that can be read. Save it as a PNG.") from None
    if too_large:
        raise ValueError(f"{quoted(value)} is too large: at most {limits.IMAGE_SIDE:,} pixels a side.")
    return path


def _text_schema(format: str) -> WithJsonSchema:
    return WithJsonSchema({"type": ["string", "number", "boolean"], "format": format})


Located = Annotated[Text, PlainValidator(lambda value: scalar(value, "text")), _text_schema("text")]
"""Text that keeps its place, for `Rule.fault`."""
CellName = Annotated[Text, PlainValidator(lambda value: scalar(value, "a cell")), _text_schema("cell")]
"""A cell or rectangle, for `Rule.cell` and `Rule.cells`."""
Color = Annotated[tuple[int, int, int, int], PlainValidator(_color), _text_schema("color")]
ImageFile = Annotated[Path, PlainValidator(image_file), _text_schema("image")]
