"""The worker process's side: it reads jobs from standard input, and ends when that closes."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.job import run_call
from puzzlet.plugin.kernels import Policy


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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Frames come first.
    # What a plugin prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, whatever touches descriptor 0 waits while its pipe is being read, and SciPy's import does.
    requests = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)

    def reply(message: tuple[str, Any]) -> None:
        pickle.dump(message, replies)
        replies.flush()

    Policy.announce = lambda name: reply(("compiling", name))
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(requests, jobs), daemon=True).start()
    while True:
        reply(("reply", run_call(jobs.get())))


if __name__ == "__main__":
    main()
