"""Sharing a batch of work among all cores, once it has proved long enough to be worth that."""

import os
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.worker import Worker

Result = TypeVar("Result")

_WORTH_A_PROCESS_SECONDS = 1.5


def in_parallel(
    function: Callable[..., Result],
    tasks: Sequence[tuple[Any, ...]],
    jobs: int | None = None,
    at_once: bool = False,
) -> Generator[Result, None, None]:
    """`function(*task)` for each task, in order. Leaving the loop, as on Ctrl+C, ends the other processes.

    `at_once` is for tasks that are known to be long.
    """
    results: list[Future[Result]] = [Future() for _ in tasks]
    unclaimed, lock = iter(range(len(tasks))), threading.Lock()
    workers: list[Worker] = []

    def claim() -> int | None:
        with lock:
            return next(unclaimed, None)

    def run(index: int, call: Callable[..., Result]) -> None:
        try:
            results[index].set_result(call(*tasks[index]))
        except Exception as error:
            results[index].set_exception(error)

    def serve(worker: Worker) -> None:
        while (index := claim()) is not None:
            run(index, lambda *task: worker.submit(function, *task).result())

    def recruit(most: int) -> None:
        workers.extend(Worker() for _ in range(min((jobs or os.cpu_count() or 1) - 1, most)))
        for worker in workers:
            threading.Thread(target=serve, args=(worker,), daemon=True).start()

    clock = Budget(0)
    try:
        for result in results:
            while not result.done() and (index := claim()) is not None:
                left = len(tasks) - index - 1
                if not workers and (at_once or clock.spent / max(index, 1) * left > _WORTH_A_PROCESS_SECONDS):
                    recruit(left)
                run(index, function)
            yield result.result()
    finally:
        while claim() is not None:
            pass
        for worker in workers:
            worker.close()
