"""The worker process's side: it reads jobs from standard input, and ends when that closes."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.worker import WorkerError
from puzzlet.faults import PuzzletError
from puzzlet.plugin.kernels import Policy
from puzzlet.plugin.registry import describe_error


def _read(requests: BinaryIO, jobs: "queue.SimpleQueue[bytes]") -> None:
    try:
        while True:
            kind, payload = pickle.load(requests)
            Budget.cancelled = kind == "cancel"
            if kind == "job":
                jobs.put(payload)
            elif kind == "path":
                sys.path[:] = pickle.loads(payload)
    finally:
        os._exit(0)


def _run(payload: bytes) -> tuple[str, bytes]:
    try:
        function, args, kwargs = pickle.loads(payload)
        return "returned", pickle.dumps(function(*args, **kwargs))
    except PuzzletError as error:
        return "raised", pickle.dumps(error)
    except Exception as error:
        return "raised", pickle.dumps(WorkerError(f"Background work failed: {describe_error(error)}"))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Frames come first.
    # What a plugin prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def reply(message: tuple[str, Any]) -> None:
        pickle.dump(message, replies)
        replies.flush()

    Policy.announce = lambda name: reply(("compiling", name))
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(os.fdopen(os.dup(0), "rb"), jobs), daemon=True).start()
    while True:
        reply(_run(jobs.get()))


if __name__ == "__main__":
    main()
