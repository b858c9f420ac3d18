"""Spread the workbench's work over the cores.

`analyze` spawns its workers. Here a run lasts a second or two, so they are forked, with the rulebook.
Only Linux forks safely: elsewhere the work is done in this process.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, TypeVar

from loky import cpu_count

from itvenses.records.errors import ItvensesError

BATCH = 320
MAX_WORKERS = 8  # each loads the model for sentences that are not in the cache

Item = TypeVar("Item")
Result = TypeVar("Result")

_tasks: list[Callable[[int], Any]] = []  # in a worker, the one function that it runs


def spread(work: Callable[[Item], Result], items: Sequence[Item], jobs: int | None) -> list[Result]:
    """`work` on each item, in order. Only the results need to pickle."""
    workers = min(jobs or min(cpu_count(), MAX_WORKERS), len(items))
    if workers < 2 or sys.platform != "linux":
        return [work(item) for item in items]
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start, (lambda number: work(items[number]),))
    try:
        return list(pool.map(_run, range(len(items))))
    except BrokenExecutor as error:
        raise ItvensesError("A worker process died, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def in_batches(
    work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], jobs: int | None
) -> list[Result]:
    """For work that is best done on a few hundred items at once."""
    batches = [items[start : start + BATCH] for start in range(0, len(items), BATCH)]
    return [result for results in spread(work, batches, jobs) for result in results]


def _start(task: Callable[[int], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=_end_with_parent, daemon=True).start()
    _tasks.append(task)
    gc.freeze()  # collecting what was inherited would cost time, and copy its pages
    gc.set_threshold(50_000)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(number: int) -> Any:
    return _tasks[0](number)
