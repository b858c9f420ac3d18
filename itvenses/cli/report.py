from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from itvenses.cli.options import model_option, rules_option
from itvenses.cli.table_options import date_order_option, input_file, read_options, run_options, with_progress

if TYPE_CHECKING:
    from itvenses.tables.dates import DateOrder
    from itvenses.tables.reading import ReadOptions
    from itvenses.tables.running import RunOptions


@click.command()
@click.argument("source", metavar="INPUT", type=input_file)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    metavar="PAGE.html",
    help="The page to write.",
)
@click.option(
    "--language", type=click.Choice(["it", "en"]), default="it", show_default=True, help="The page's wording."
)
@click.option("--heading", metavar="TEXT", help="The page's heading, such as the hotel's name.")
@read_options()
@date_order_option
@click.option(
    "--rating-scale",
    type=click.IntRange(min=1),
    metavar="TOP",
    help="The top mark, such as 10. Default: what the column shows.",
)
@rules_option
@model_option
@run_options
def report(
    source: Path,
    output: Path,
    language: str,
    heading: str | None,
    reading: "ReadOptions",
    date_order: "DateOrder | None",
    rating_scale: int | None,
    rules: Path | None,
    model: str | None,
    running: "RunOptions",
) -> None:
    """Write one self-contained page that says what to fix first."""
    from itvenses.report import Summary, read_findings, render_page
    from itvenses.rules import load_rulebook
    from itvenses.tables.atomic import atomic_output

    say = partial(click.echo, err=True)
    with atomic_output(output, [source]) as draft:
        findings = read_findings(
            source,
            load_rulebook(rules),
            model=model,
            reading=reading,
            running=running,
            date_order=date_order,
            rating_scale=rating_scale,
            announce=say,
            progress=with_progress,
        )
        draft.write_text(render_page(Summary(findings), language, heading), encoding="utf-8")
    say(f"Wrote {output}: {findings.describe()}.")
    for role, count in findings.missing.items():
        if count:
            say(f"No readable {role} in {count:,} of {len(findings.reviews):,} rows.")
