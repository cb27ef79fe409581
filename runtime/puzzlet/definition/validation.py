"""Running pydantic over positioned data, with one plain, located message for each mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from puzzlet.definition.report import Report
from puzzlet.faults import quoted, suggest
from puzzlet.plugin import Exports
from puzzlet.source import Entries, key_in, place_of

Model = TypeVar("Model", bound=Exports)

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": "a mapping of `key: value`",
    "model": "a mapping of `key: value`",
}
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}


@dataclass
class _Problem:
    error: ErrorDetails
    route: list[tuple[bool, Any]]
    """Each part of the error's path, and whether it is a union's branch rather than a key."""
    value: Any
    parent: Any

    @property
    def keys(self) -> list[Any]:
        return [part for is_branch, part in self.route if not is_branch]

    @property
    def expected(self) -> str | None:
        """What was wanted, if the value is simply of another kind."""
        kind = self.error["type"]
        if kind == "literal_error":
            return str(self.error["ctx"]["expected"]).replace("'", "`")
        if kind.endswith(("_type", "_parsing", "_from_float", "finite_number", "_parsing_size")):
            return _EXPECTED.get(kind.partition("_")[0], self.error["msg"])
        return None


def validate(model: type[Model], data: dict[str, Any], report: Report) -> Model | None:
    """The settings. After a fault it tries again without the faulty keys, so that checking can go on."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        problems = [_locate(error, data) for error in failure.errors(include_url=False)[:500]]
    for group in _mistakes(problems, 0):
        _describe(group, model, report)
    faulty = {problem.error["loc"][0] for problem in problems if problem.error["loc"]}
    try:
        return model.model_validate({key: value for key, value in data.items() if key not in faulty})
    except ValidationError:
        return None


def value_at(data: Any, path: Sequence[str | int]) -> Any:
    """The value at a path, or else the nearest one around it that has a place."""
    for part in path:
        try:
            inner = data[part] if not isinstance(data, str) else None
        except (KeyError, IndexError, TypeError):
            break
        if place_of(inner) is None:
            break
        data = inner
    return data


def _locate(error: ErrorDetails, data: Any) -> _Problem:
    route: list[tuple[bool, Any]] = []
    parent, value = None, data
    for part in error["loc"]:
        in_list = isinstance(value, list) and isinstance(part, int) and part < len(value)
        if part == "[key]":
            value = key_in(parent, route[-1][1]) if isinstance(parent, dict) else value
        elif in_list or (isinstance(value, dict) and part in value):
            parent, value = value, value[part]
            route.append((False, part))
        else:
            route.append((len(route) + 1 < len(error["loc"]) or error["type"] != "missing", part))
    return _Problem(error, route, value, parent)


def _mistakes(problems: list[_Problem], depth: int) -> Iterator[list[_Problem]]:
    """Of a union's failed branches, keep the one that the value has the shape of."""
    groups: dict[tuple[bool, Any], list[_Problem]] = {}
    for problem in problems:
        if depth == len(problem.route):
            yield [problem]
        else:
            groups.setdefault(problem.route[depth], []).append(problem)
    branches = [group for (is_branch, _), group in groups.items() if is_branch]
    chosen = [group for (is_branch, _), group in groups.items() if not is_branch]

    def fits(group: list[_Problem]) -> bool:
        return any(not each.expected or not all(flag for flag, _ in each.route[depth:]) for each in group)

    if fitting := [group for group in branches if fits(group)]:
        chosen.append(max(fitting, key=lambda group: (len(group[0].keys), -len(group))))
    elif branches:
        yield [problem for group in branches for problem in group]
    for group in chosen:
        yield from _mistakes(group, depth + 1)


def _describe(group: list[_Problem], model: type[Exports], report: Report) -> None:
    problem = group[0]
    error, value = problem.error, problem.value
    context = error.get("ctx", {})
    setting = next((f"`{key}`" for key in reversed(problem.keys) if isinstance(key, str)), "This")
    if error["type"] == "located":
        report.extend(*context["error"].faults)
    elif error["type"] == "missing":
        short = "The list is too short." if isinstance(value, list) else f"{setting} is missing."
        report.add_missing(value, short)
    elif error["type"] == "extra_forbidden":
        key = key_in(problem.parent, problem.keys[-1]) if isinstance(problem.parent, Entries) else value
        report.add(key, f"Unknown key {quoted(key)}.{suggest(key, _keys_at(model, problem.keys[:-1]))}")
    elif problem.expected:
        wanted = list(dict.fromkeys(str(each.expected) for each in group))
        found = (
            quoted(value) if isinstance(value, str) else "a list" if isinstance(value, list) else "a mapping"
        )
        words = [word for text in wanted for word in text.split("`")[1::2] if ":" not in word]
        hint = suggest(value, words) if isinstance(value, str) else ""
        hint = hint if hint.startswith(" Did") else ""
        report.add(value, f"{setting} takes {' or '.join(wanted)}, not {found}.{hint}")
    elif bound := next((name for name in _BOUNDS if name in context), None):
        report.add(value, f"{setting} must be {_BOUNDS[bound]} {context[bound]:,}, not {quoted(value)}.")
    elif error["type"] in ("too_short", "too_long"):
        amount = (
            f"least {context['min_length']}" if "min_length" in context else f"most {context['max_length']}"
        )
        report.add(value, f"{setting} takes at {amount} item(s).")
    else:
        report.add(value, str(context.get("error", f"{setting}: {error['msg']}.")))


def _keys_at(model: type[Exports], path: list[Any]) -> list[str]:
    """The keys that are allowed at a path below a model."""

    def models_in(annotation: Any) -> list[type[Exports]]:
        if isinstance(annotation, type) and issubclass(annotation, Exports):
            return [annotation]
        return [found for argument in get_args(annotation) for found in models_in(argument)]

    def fields(models: list[type[Exports]]) -> dict[str, Any]:
        return {info.alias or name: info for each in models for name, info in each.model_fields.items()}

    models = [model]
    for part in path:
        if part in fields(models):
            models = models_in(fields(models)[part].annotation)
    return list(fields(models))
