"""Stream rows through the analysis, in order and in flat memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import chain, islice
from typing import Protocol, TypeVar

from loky import cpu_count

from itvenses.records.opinions import Analysis, Review
from itvenses.rules import Rulebook
from itvenses.tables.processes import local_pool
from itvenses.tables.worker import Crew, Pending, make_setup

CHUNK_ROWS = 500
CHUNK_CHARACTERS = 40_000
_CHUNKS_AHEAD = 3  # for each worker: one at work, and enough waiting that a slow chunk idles no one


class HasReview(Protocol):
    @property
    def review(self) -> Review: ...


RowT = TypeVar("RowT", bound=HasReview)


@dataclass(frozen=True)
class RunOptions:
    """Where the work is done. The results never depend on it."""

    jobs: int | None = None  # at most this many processes; None for the cores that this one is allowed
    scheduler: str | None = None  # the address of a Dask scheduler, to use its workers instead
    analyze_here: Callable[[list[Review]], list[Analysis]] | None = (
        None  # of a pipeline that is loaded already
    )


def analyze_rows(
    rows: Iterable[RowT], rulebook: Rulebook, model: str | None = None, options: RunOptions | None = None
) -> Generator[tuple[RowT, Analysis], None, None]:
    """Each row with its analysis, in order. A row is anything with a `review`, and never leaves this process.

    A small input is analysed in this process. Exhaust or close the generator to stop the workers.
    Raises ItvensesError if a local worker dies.
    """
    options = options or RunOptions()
    chunks = in_chunks(rows)
    if options.scheduler:
        from itvenses.tables.cluster import cluster_pool

        yield from _through(cluster_pool(options.scheduler, make_setup(rulebook, model)), chunks)
        return
    # A worker has to load the model, which is worth it for two chunks or more.
    head = list(islice(chunks, 2 * (options.jobs or cpu_count())))
    workers = len(head) // 2
    if workers > 1:
        yield from _through(local_pool(workers, make_setup(rulebook, model)), chain(head, chunks))
    else:
        from itvenses.engine.pipeline import Pipeline

        analyze = options.analyze_here or Pipeline(rulebook, model).analyze
        for chunk in chain(head, chunks):
            yield from zip(chunk, analyze([row.review for row in chunk]), strict=True)


def analyze_reviews(
    reviews: Iterable[Review], rulebook: Rulebook, model: str | None = None, options: RunOptions | None = None
) -> Iterator[Analysis]:
    """`analyze_rows` for bare reviews."""
    return (analysis for _, analysis in analyze_rows(map(Analysis, reviews), rulebook, model, options))


def in_chunks(rows: Iterable[RowT]) -> Iterator[list[RowT]]:
    """Batches of about equal work, whether the rows are sentences or long reviews."""
    chunk: list[RowT] = []
    characters = 0
    for row in rows:
        chunk.append(row)
        for passage in row.review:
            characters += len(passage.text)
        if len(chunk) >= CHUNK_ROWS or characters >= CHUNK_CHARACTERS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def _through(
    pool: AbstractContextManager[Crew], chunks: Iterator[list[RowT]]
) -> Iterator[tuple[RowT, Analysis]]:
    pending: deque[tuple[list[RowT], Pending]] = deque()
    with pool as (submit, workers):
        while True:
            for chunk in islice(chunks, max(0, _CHUNKS_AHEAD * workers() - len(pending))):
                pending.append((chunk, submit([row.review for row in chunk])))
            if not pending:
                return
            chunk, collect = pending.popleft()
            for row, outcome in zip(chunk, collect(), strict=True):
                yield row, Analysis(row.review, *outcome)
