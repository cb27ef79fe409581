"""Compiling every kernel ahead of its first use."""

from pathlib import Path

from puzzlet.definition.addons import registry_for
from puzzlet.plugin import compiled
from puzzlet.plugin.kernels import has_compiler


def warm_up(game: Path | None = None, only: str | None = None) -> None:
    """Compile, or load from the cache, the kernels of all components, or of the type `only`."""
    for name, rule in registry_for(game).rules().items():
        if has_compiler() and rule.solver and only in (None, name):
            with compiled():
                rule.extra(rule.solver)().warm_up()
