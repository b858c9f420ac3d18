"""The main job: write a table again with its slots, and its opinions beside it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from itvenses.records.errors import InputError, ItvensesError
from itvenses.records.opinions import Analysis
from itvenses.tables import official
from itvenses.tables.atomic import atomic_output
from itvenses.tables.cells import Cell, name_key
from itvenses.tables.grid import Dialect
from itvenses.tables.reading import Row, Table
from itvenses.tables.results import OPINION_TYPES, OpinionRows, result_names
from itvenses.tables.sources import STANDARD_STREAM
from itvenses.tables.summary import Summary
from itvenses.tables.writing import Layout, Write, open_writer, output_dialect, output_format

Results = Iterable[tuple[Row, Analysis]]

_SLOT_COUNT = len(official.HEADER) - 2


class Outputs(NamedTuple):
    labels: Path = STANDARD_STREAM
    opinions: Path | None = None
    separator: str | None = None  # for CSV, in place of the input's


def write_results(
    source: Path, table: Table, results: Results, aspects: tuple[str, ...], outputs: Outputs
) -> Summary:
    """Every output is checked before `results` is first drawn on, and none appears until all are complete."""
    layouts = {outputs.labels: _labels_layout(table, aspects, outputs)}
    opinion_rows = OpinionRows(table.header, table.columns)
    if outputs.opinions:
        if outputs.opinions.resolve() == outputs.labels.resolve():
            raise InputError(
                "The labels and the opinions need a file each. Give -o and --opinions two names."
            )
        layouts[outputs.opinions] = _opinions_layout(table, opinion_rows, outputs.opinions, outputs.separator)
    summary = Summary(aspects)
    make_row = _official_row(table) if table.is_absita else _plain_row
    with _writers(source, layouts) as (write_labels, *write_opinions):
        for row, analysis in results:
            slots = analysis.slots(aspects)
            summary.add(row.number, slots, analysis.status)
            write_labels(make_row(row, slots, analysis.status))
            for write in write_opinions:
                for cells in opinion_rows.of(row.cells, analysis):
                    write([row.number, *cells])
        if summary.all_failed:  # such a table must not replace an older result
            raise ItvensesError("No row could be analysed. Try one with `itvenses explain TEXT` to see why.")
    return summary


@contextmanager
def _writers(source: Path, layouts: dict[Path, Layout]) -> Iterator[list[Write]]:
    kinds = list(map(output_format, layouts))
    try:
        with ExitStack() as stack:
            drafts = [stack.enter_context(atomic_output(path, [source])) for path in layouts]
            yield [
                stack.enter_context(open_writer(*each))
                for each in zip(drafts, kinds, layouts.values(), strict=True)
            ]
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot finish {' and '.join(map(str, layouts))}: {error}") from error


def _plain_row(row: Row, slots: tuple[int, ...], status: str) -> list[Cell]:
    return [*row.cells, *slots, status]


def _official_row(table: Table) -> Callable[[Row, tuple[int, ...], str], list[Cell]]:
    id_at, sentence_at = _official_positions(table)

    def make_row(row: Row, slots: tuple[int, ...], status: str) -> list[Cell]:
        return [row.cells[id_at], *slots[:_SLOT_COUNT], row.cells[sentence_at]]

    return make_row


def _official_positions(table: Table) -> list[int]:
    keys = list(map(name_key, table.header))
    return [keys.index(name_key(name)) for name in (official.ID, official.SENTENCE)]


def _input_types(table: Table) -> list[Any]:
    return list(table.grid.types) or [{str}] * len(table.header)


def _labels_layout(table: Table, aspects: tuple[str, ...], outputs: Outputs) -> Layout:
    types = _input_types(table)
    if table.is_absita:
        id_type, sentence_type = (types[at] for at in _official_positions(table))
        dialect = output_dialect(Dialect(";", "utf-8"), outputs.labels, outputs.separator)
        return Layout(
            official.HEADER, [id_type, *[{int}] * _SLOT_COUNT, sentence_type], dialect, official=True
        )
    dialect = output_dialect(table.grid.dialect, outputs.labels, outputs.separator)
    header = [*table.header, *result_names(table.header, aspects)]
    return Layout(header, [*types, *[{int}] * (3 * len(aspects)), {str}], dialect)


def _opinions_layout(table: Table, rows: OpinionRows, path: Path, separator: str | None) -> Layout:
    carried = [_input_types(table)[at] for at in rows.carried.values()]
    types = [{int}, *carried, *({kind} for kind in OPINION_TYPES.values())]
    return Layout(["row", *rows.header], types, output_dialect(table.grid.dialect, path, separator))
