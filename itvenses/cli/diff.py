from pathlib import Path
from typing import TYPE_CHECKING

import click

from itvenses.cli.options import existing_file, limit_option, model_option, rules_option
from itvenses.cli.table_options import jobs_option, read_options

if TYPE_CHECKING:
    from itvenses.tables.reading import ReadOptions


@click.command()
@click.argument("source", metavar="FILE", type=existing_file)
@rules_option
@click.option(
    "--against", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR",
    help="Compare with this overlay. Default: the shipped rules alone.",
)  # fmt: skip
@limit_option
@read_options("text", "title", "liked", "disliked")
@model_option
@jobs_option
def diff(
    source: Path,
    rules: Path | None,
    against: Path | None,
    limit: int,
    reading: "ReadOptions",
    model: str | None,
    jobs: int | None,
) -> None:
    """Show the sentences of FILE whose labels your overlay changes.

    They are grouped by the rule or entry that changed them. FILE is any table of reviews. If it is a labelled
    ABSITA file, you also get the sentences fixed and broken, and the change in F1 with its interval.
    """
    if rules is None and against is None:
        raise click.UsageError("Name the overlay to try, with --rules DIR.")
    from itvenses.rules import load_rulebook
    from itvenses.workbench.corpus import read_corpus
    from itvenses.workbench.diffing import Comparison, diff_as_text
    from itvenses.workbench.parse_cache import CachedParser

    before, after = load_rulebook(against), load_rulebook(rules)
    corpus = read_corpus(source, after, reading)
    compared = Comparison(before, after, CachedParser(model)).compare(corpus, jobs)
    click.echo("\n".join(diff_as_text(corpus, compared, limit)))
