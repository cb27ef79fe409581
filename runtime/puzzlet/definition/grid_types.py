"""Grid types by name: the built-in tilings, which are data files, and those of plugins."""

from functools import cache
from pathlib import Path

from puzzlet import grids
from puzzlet.definition.keys import TilingKeys
from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Files
from puzzlet.grids import Tiling
from puzzlet.plugin.registry import Registry

PLANE = "plane"

_FOLDER = Path(grids.__file__).parent / "tilings"


def tiling_from(name: str, keys: TilingKeys) -> Tiling:
    """The tiling that a designer has described."""
    polygons = tuple(tuple(map(tuple, row)) for row in keys.polygons)
    return Tiling(name, keys.across, keys.down, polygons, one_row=keys.one_row)


@cache
def _built_in_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def built_in_tiling(name: str) -> Tiling:
    """The tiling of this name that comes with Puzzlet."""
    return tiling_from(name, TilingKeys.model_validate(Files(Report()).read(_FOLDER / f"{name}.yaml")))


def find_tiling(name: str, registry: Registry) -> Tiling | None:
    """The built-in tiling of this name, or else a plugin's."""
    return built_in_tiling(name) if name in _built_in_names() else registry.tilings().get(name)


def grid_type_names(registry: Registry) -> list[str]:
    """Every name that `grid` may take."""
    return [*_built_in_names(), PLANE, *registry.tilings()]
