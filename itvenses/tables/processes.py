"""Worker processes on this machine."""

import os
import pickle
import shutil
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from itvenses.records.errors import ItvensesError
from itvenses.records.garbage import collect_garbage_seldom
from itvenses.records.opinions import Review
from itvenses.tables.worker import Crew, Outcome, Pending, analyze_chunk


@contextmanager
def local_pool(workers: int, setup: bytes) -> Iterator[Crew]:
    # Spawn everywhere: it is all that Windows has, and a fork of a process with threads can hang.
    context = get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    with lifeline, our_end, TemporaryDirectory(prefix="itvenses-", ignore_cleanup_errors=True) as folder:
        executor = ProcessPoolExecutor(workers, context, _start_worker, (lifeline, folder))
        files = (Path(folder, str(number)) for number in count())

        def submit(reviews: list[Review]) -> Pending:
            file = next(files)
            with _interrupts_held():
                future = executor.submit(_analyze_into, file, setup, reviews)

            def collect() -> list[Outcome]:
                future.result()
                outcomes: list[Outcome] = pickle.loads(file.read_bytes())
                file.unlink()
                return outcomes

            return collect

        try:
            yield Crew(submit, lambda: workers)
        except BrokenExecutor as error:
            raise ItvensesError(
                "A worker process died, perhaps for lack of memory. Try again with fewer --jobs."
            ) from error
        finally:
            our_end.close()  # the workers keep nothing, so they need not finish their chunks
            executor.shutdown()


def _analyze_into(file: Path, setup: bytes, reviews: list[Review]) -> None:
    # By file, because the executor waits for ever if a worker dies halfway through sending a long result.
    file.write_bytes(pickle.dumps(analyze_chunk(setup, reviews)))


def _start_worker(lifeline: Connection, folder: str) -> None:
    """Leave Ctrl-C to the parent, and end when it lets go of the lifeline, or dies."""

    def watch() -> None:
        wait([lifeline])
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in this block inherits the hold, so Ctrl-C during its imports prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
