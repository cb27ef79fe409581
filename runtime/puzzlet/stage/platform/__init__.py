"""All that the stage needs of a machine. Each module here describes one service.

`puzzlet.stage.desktop` and `puzzlet.stage.web` fill them: each has a module of the service's name, with a
function `service()`. The stage reaches them through `current`, and imports neither.
"""

import sys
from importlib import import_module
from typing import Any

from puzzlet.stage.platform.gpu import Gpu
from puzzlet.stage.platform.jobs import Jobs
from puzzlet.stage.platform.painting import Painting
from puzzlet.stage.platform.physics import Physics
from puzzlet.stage.platform.sound import Speaker
from puzzlet.stage.platform.storage import Storage
from puzzlet.stage.platform.window import OpenWindow

_BACK_END = "puzzlet.stage.web" if sys.platform == "emscripten" else "puzzlet.stage.desktop"


class Platform:
    """The services of this machine. Each is made when it is first used."""

    gpu: Gpu
    painting: Painting
    physics: Physics
    window: OpenWindow
    jobs: Jobs
    sound: Speaker
    storage: Storage

    def __getattr__(self, name: str) -> Any:
        if name not in Platform.__annotations__:
            raise AttributeError(name)
        service = import_module(f"{_BACK_END}.{name}").service()
        setattr(self, name, service)
        return service


current = Platform()
