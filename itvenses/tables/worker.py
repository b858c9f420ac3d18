"""What runs on a chunk of reviews, in a local process or on a cluster."""

import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from multiprocessing import parent_process
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from itvenses.parsing.model import locate_model
from itvenses.records.errors import ModelError
from itvenses.records.opinions import Opinion, Review, Status
from itvenses.rules import Rulebook

if TYPE_CHECKING:
    from itvenses.engine.pipeline import Pipeline

Outcome = tuple[tuple[Opinion, ...], Status]  # an Analysis less the review, which the sender has

_one_at_a_time = Lock()  # a Dask worker has threads, and a pipeline serves one


class Crew(NamedTuple):
    """Running workers, wherever they are."""

    submit: Callable[[list[Review]], Future[list[Outcome]]]
    size: Callable[[], int]


def make_setup(rulebook: Rulebook, model: str | None) -> bytes:
    """All that a worker needs. The model is located here: fetched once, and the same for all."""
    located = locate_model(model)
    return pickle.dumps((rulebook, model or located.name, located.version))


def analyze_chunk(setup: bytes, reviews: list[Review]) -> list[Outcome]:
    """The setup comes with each chunk, so that any worker can take any chunk."""
    with _one_at_a_time:
        return [(analysis.opinions, analysis.status) for analysis in _pipeline(setup).analyze(reviews)]


@lru_cache(maxsize=1)
def _pipeline(setup: bytes) -> "Pipeline":
    from itvenses.engine.pipeline import Pipeline

    rulebook, model, version = pickle.loads(setup)
    if (found := locate_model(model).version) != version:
        raise ModelError(f"A worker has version {found} of {model}, not {version}. Install the same on all.")
    return Pipeline(rulebook, model)


def start_local_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
