import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from itvenses.cli.options import existing_file, rules_option
from itvenses.cli.table_options import read_options
from itvenses.figurative import require_extra

if TYPE_CHECKING:
    from itvenses.tables.reading import ReadOptions

TEXT_ROLES = ("text", "title", "liked", "disliked")


def say(message: str) -> None:
    click.echo(message, err=True)


def _periods(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[tuple[int, int]]:
    matches = [re.fullmatch(r"(\d{4})(?:-(\d{4}))?", text) for text in texts]
    periods = [(int(match[1]), int(match[2] or match[1])) for match in matches if match]
    if len(periods) < len(texts):
        raise click.BadParameter("write a year or a range, such as 2019 or 1960-2010.")
    return periods


period_option = partial(
    click.option, "--period", "periods", multiple=True, callback=_periods, metavar="FROM-TO"
)
dimensions_option = click.option(
    "--dimensions", type=click.IntRange(2, 1000), default=100, show_default=True, help="Of a word vector."
)
seed_option = click.option("--seed", type=click.IntRange(0, 2**31), default=0, show_default=True)


@click.command(context_settings={"show_default": True})
@click.argument(
    "sources", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True, path_type=Path)
)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save the vectors, a table of all words and a plot here.",
)
@click.option(
    "--years", type=click.IntRange(min=1), help="A slice's length. Default: 1, or 10 over 30 years."
)
@period_option(help="A slice of your choice. Give two or more, in place of --years.")
@click.option("--architecture", type=click.Choice(["skipgram", "cbow"]), default="cbow")
@click.option("--alignment", type=click.Choice(["procrustes", "compass"]), default="compass")
@dimensions_option
@click.option("--epochs", type=click.IntRange(min=1), default=10)
@click.option(
    "--shuffles", type=click.IntRange(min=1), default=19, help="One corpus in N + 1 gives a false alarm."
)
@click.option("--min-count", type=click.IntRange(min=5), default=10, help="Uses a word needs in a slice.")
@click.option("--top", type=click.IntRange(min=0), default=20, help="How many words to list.")
@click.option("--graded", type=existing_file, help="Words with known grades of change, for Spearman's rho.")
@seed_option
@rules_option
@read_options(*TEXT_ROLES, "date")
def drift(
    sources: tuple[Path, ...],
    output: Path | None,
    years: int | None,
    periods: list[tuple[int, int]],
    alignment: Any,
    shuffles: int,
    min_count: int,
    top: int,
    graded: Path | None,
    rules: Path | None,
    reading: "ReadOptions",
    **training: Any,
) -> None:
    """List the words whose meaning moved over the years (needs the figurative extra).

    SOURCES are dated tables, or one folder of slices that this command or HistWords saved.
    """
    require_extra()
    from itvenses.figurative import change, drift_report, slices, vectors
    from itvenses.figurative.embeddings import Embedder, Settings
    from itvenses.rules import load_rulebook
    from itvenses.tables.atomic import atomic_output

    if len(periods) == 1 or (periods and years):
        raise click.UsageError("Give --period twice or more, and without --years.")
    is_saved = any(source.is_dir() for source in sources)
    if is_saved and (len(sources) > 1 or output or periods or years):
        raise click.UsageError("A folder of slices goes alone, without -o, --period or --years.")
    if output and any(output.glob("*")) and not (output / vectors.MANIFEST).exists():
        raise click.UsageError(f"{output} holds other files. Choose a new or an empty folder.")
    rulebook = load_rulebook(rules)
    grades = drift_report.read_graded(graded) if graded else None
    if is_saved:
        found = change.unjudged_drift(vectors.read_slices(sources[0]))
    else:
        documents = slices.read_documents(sources, rulebook, reading, say)
        chosen = [slices.Period(*period) for period in periods] or slices.even_periods(documents, years)
        by_period = slices.sliced(documents, chosen)
        for name, members in by_period.items():
            say(f"{name}: {len(members):,} texts, {sum(member.size for member in members):,} words")
        if output:
            output.mkdir(parents=True, exist_ok=True)
        embedder = Embedder(slices.passages_in(documents), Settings(**training))
        found = change.judged_drift(embedder, by_period, alignment, shuffles, min_count)
        if output:
            vectors.write_slices(
                output, embedder.static(), found.slices, {"alignment": alignment, **training}
            )
            with atomic_output(output / "drift.csv", sources) as draft:
                drift_report.write_moves(found, rulebook, draft)
            with atomic_output(output / "drift.png", sources) as draft:
                drift_report.draw(found, draft)
    click.echo("\n".join(drift_report.listing(found, rulebook, top)))
    if grades is not None:
        click.echo("\n".join(["", *drift_report.agreement(found, grades)]))
