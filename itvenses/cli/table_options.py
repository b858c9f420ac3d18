"""Options of the commands that read a table of reviews.

@click.command()
@click.argument("source", type=input_file)
@read_options()   # passes `reading: ReadOptions`, for `open_table`
@run_options      # passes `running: RunOptions`, for `analyze_rows`
def command(source, reading, running): ...
"""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

Command = Callable[..., None]
Item = TypeVar("Item")

input_file = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)

_COLUMNS = {
    "text": "the review's text",
    "title": "the review's title",
    "liked": "what the guest liked",
    "disliked": "what the guest disliked",
    "id": "the review's id",
    "date": "the date",
    "rating": "the rating",
    "property": "the hotel's name",
}

date_order_option = click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="Whether 03/04/2024 has the day or the month first, where the column does not show it.",
)
jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="At most N processes. Default: the allowed cores.",
)


def read_options(*roles: str) -> Callable[[Command], Command]:
    """Flags for the format and for each role's column (all, if none is given), passed on as `reading`."""
    roles = roles or tuple(_COLUMNS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(format: str | None, sheet: str | None, no_header: bool, **given: Any) -> None:
            from itvenses.tables.reading import ReadOptions

            columns = {role: name for role in roles if (name := given.pop(f"{role}_column")) is not None}
            command(reading=ReadOptions(columns, format, sheet, not no_header), **given)

        options = [
            click.option(
                f"--{role}", f"{role}_column", metavar="COLUMN", help=f"The column with {_COLUMNS[role]}."
            )
            for role in roles
        ]
        formats = click.Choice(["csv", "lines", "jsonl", "xlsx", "parquet"])
        options.append(
            click.option("--format", type=formats, help="The input's format. Default: recognised.")
        )
        options.append(
            click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has several.")
        )
        options.append(click.option("--no-header", is_flag=True, help="The first row is a review already."))
        decorated: Command = gathered
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def run_options(command: Command) -> Command:
    """--jobs and --scheduler, passed on as `running`."""

    @jobs_option
    @click.option("--scheduler", metavar="ADDRESS", help="Send the work to this Dask scheduler.")
    @wraps(command)
    def gathered(jobs: int | None, scheduler: str | None, **given: Any) -> None:
        from itvenses.tables.running import RunOptions

        with _tidy_on_termination():
            command(running=RunOptions(jobs, scheduler), **given)

    return gathered


@contextmanager
def _tidy_on_termination() -> Iterator[None]:
    """`kill` ends the run as Ctrl-C does: drafts are removed and workers stopped."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def with_progress(items: Iterable[Item], total: int | None) -> Iterable[Item]:
    """A bar on standard error, if that is a terminal. `total` is `table.grid.size`."""
    from tqdm import tqdm

    return tqdm(items, total=total, unit=" rows", disable=None, leave=False)
