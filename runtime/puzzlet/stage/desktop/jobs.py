"""Background work in processes."""

from puzzlet.analysis.worker import Worker
from puzzlet.stage.platform.jobs import Jobs


def service() -> Jobs:
    return Worker
