"""What runs on a chunk of reviews, in a local process or on a cluster."""

import pickle
import zlib
from collections.abc import Callable
from functools import lru_cache
from importlib.metadata import version
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from itvenses.parsing.model import ModelInfo, locate_model
from itvenses.records.errors import ItvensesError
from itvenses.records.opinions import Opinion, Review, Status
from itvenses.rules import Rulebook

if TYPE_CHECKING:
    from itvenses.engine.pipeline import Pipeline

Outcome = tuple[tuple[Opinion, ...], Status]  # an Analysis less the review, which the sender has
Pending = Callable[[], list[Outcome]]  # waits for a chunk

_one_at_a_time = Lock()  # a Dask worker has threads, and a pipeline serves one


class Crew(NamedTuple):
    """Running workers, wherever they are."""

    submit: Callable[[list[Review]], Pending]
    size: Callable[[], int]


def make_setup(rulebook: Rulebook, model: str | None) -> bytes:
    """All that a worker needs. The model is located here: fetched once, and the same for all."""
    located = locate_model(model)
    packed = zlib.compress(pickle.dumps(rulebook), level=1)
    return pickle.dumps((packed, model or located.name, _versions(located)))


def analyze_chunk(setup: bytes, reviews: list[Review]) -> list[Outcome]:
    """The setup comes with each chunk, so that any worker can take any chunk."""
    with _one_at_a_time:
        return [(analysis.opinions, analysis.status) for analysis in _pipeline(setup).analyze(reviews)]


@lru_cache(maxsize=1)
def _pipeline(setup: bytes) -> "Pipeline":
    from itvenses.engine.pipeline import Pipeline

    packed, model, versions = pickle.loads(setup)
    if (found := _versions(locate_model(model))) != versions:
        raise ItvensesError(f"A worker has {found}, not {versions}. Install the same on all machines.")
    return Pipeline(pickle.loads(zlib.decompress(packed)), model)


def _versions(model: ModelInfo) -> str:
    return f"itvenses {version('itvenses')} and {model.name} {model.version}"
