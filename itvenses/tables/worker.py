"""What runs on a chunk of reviews, in a local process or on a cluster."""

import os
import pickle
import signal
from functools import lru_cache
from multiprocessing import parent_process
from threading import Lock, Thread
from typing import TYPE_CHECKING

from itvenses.records.opinions import Opinion, Review, Status

if TYPE_CHECKING:
    from itvenses.engine.pipeline import Pipeline

Outcome = tuple[tuple[Opinion, ...], Status]  # an Analysis less the review, which the sender has

_one_at_a_time = Lock()  # a Dask worker has threads, and a pipeline serves one


def analyze_chunk(setup: bytes, reviews: list[Review]) -> list[Outcome]:
    """`setup` is the pickled rulebook and model. It comes with each chunk, so any worker can take any."""
    with _one_at_a_time:
        return [(analysis.opinions, analysis.status) for analysis in _pipeline(setup).analyze(reviews)]


@lru_cache(maxsize=1)
def _pipeline(setup: bytes) -> "Pipeline":
    from itvenses.engine.pipeline import Pipeline

    return Pipeline(*pickle.loads(setup))


def start_local_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
