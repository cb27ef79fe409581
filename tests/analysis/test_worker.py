import os
import time
from concurrent.futures import CancelledError

import pytest

import puzzlet
from puzzlet.analysis.parallel import in_parallel
from puzzlet.analysis.worker import Worker, WorkerError
from tests.support import EXAMPLES, write


@pytest.fixture
def worker():
    with Worker() as started:
        yield started


def test_a_puzzle_is_solved_in_another_process_and_its_faults_come_back(worker):
    assert worker.submit(os.getpid).result(60) != os.getpid()
    assert worker.submit(puzzlet.solve, puzzlet.load(EXAMPLES / "geared-wires.yaml")).result(60).par == 4
    with pytest.raises(puzzlet.PuzzleError, match="1:1: This file is empty"):
        worker.submit(puzzlet.loads, "").result(60)


def test_it_goes_on_after_a_crash_and_after_a_job_that_will_not_stop(worker):
    with pytest.raises(WorkerError):
        worker.submit(os._exit, 1).result(60)
    stubborn = worker.submit(time.sleep, 600)
    with pytest.raises(TimeoutError):
        stubborn.result(0.2)
    stubborn.cancel()
    assert worker.submit(print, "not a reply").result(60) is None
    with pytest.raises(CancelledError):
        stubborn.result()


def test_it_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"queue.py": "raise SystemExit"}))
    with Worker() as worker:
        assert worker.submit(abs, -2).result(60) == 2


def test_a_batch_keeps_its_order():
    tasks = [(number, 2) for number in range(50)]
    assert list(in_parallel(pow, tasks, jobs=2, at_once=True)) == [number**2 for number in range(50)]


def test_a_job_can_touch_standard_input_without_waiting_for_the_thread_that_reads_jobs(worker):
    assert worker.submit(os.read, 0, 1).result(60) == b""
