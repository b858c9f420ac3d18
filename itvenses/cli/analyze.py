import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from itvenses.cli.options import model_option, rules_option
from itvenses.cli.table_options import input_file, read_options, run_options, with_progress

if TYPE_CHECKING:
    from itvenses.tables.reading import ReadOptions
    from itvenses.tables.running import RunOptions

output_file = click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path)


@click.command()
@click.argument("source", metavar="INPUT", type=input_file)
@click.option(
    "-o", "--output", type=output_file, default="-",
    help="A .csv, .tsv, .xlsx, .jsonl or .parquet file. Default: CSV on standard output.",
)  # fmt: skip
@click.option("--opinions", type=output_file, help="Also write this file, with one row an opinion.")
@click.option("--separator", type=click.Choice([",", ";"]), help="For CSV output. Default: the input's.")
@read_options()
@rules_option
@model_option
@run_options
def analyze(
    source: Path,
    output: Path,
    opinions: Path | None,
    separator: str | None,
    rules: Path | None,
    model: str | None,
    reading: "ReadOptions",
    running: "RunOptions",
) -> None:
    """Label each review with the aspects that it praises or criticises.

    INPUT is a CSV, TSV, Excel, JSON Lines, Parquet or plain text file, or - for standard input. Its rows
    come out in order, with 24 slots and a status added. An ABSITA file comes out in the official format.

    Columns are recognised by name. A COLUMN is a name, a number from 1, or "" to use none.
    """
    from itvenses.rules import load_rulebook
    from itvenses.tables.labelling import Outputs, write_results
    from itvenses.tables.reading import open_table
    from itvenses.tables.running import analyze_rows

    rulebook = load_rulebook(rules)
    outputs = Outputs(output, opinions, separator)
    with open_table(source, rulebook, reading) as table:
        click.echo(table.describe(), err=True)
        with closing(analyze_rows(table.rows, rulebook, model, running)) as results:
            rows_on_screen = output == Path("-") and sys.stdout.isatty()  # a bar would be mixed into them
            shown = results if rows_on_screen else with_progress(results, table.grid.size)
            summary = write_results(source, table, shown, rulebook.aspects, outputs)
    click.echo(summary, err=True)
