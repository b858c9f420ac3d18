from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from itvenses.cli.options import existing_file, model_option, rules_option
from itvenses.cli.table_options import jobs_option, read_options

if TYPE_CHECKING:
    from itvenses.tables.reading import ReadOptions


@click.command()
@click.argument("sources", metavar="FILE...", type=existing_file, nargs=-1, required=True)
@click.option(
    "-o", "--output", type=click.Path(file_okay=False, path_type=Path), metavar="DIR",
    help="For the seeds and weights. Default: lexicons/learned in the overlay, else in this folder.",
)  # fmt: skip
@click.option(
    "--propose", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE",
    help="Also write preference rules that would mend errors to this file, for you to accept.",
)  # fmt: skip
@click.option(
    "--top", type=click.IntRange(min=1), default=20, metavar="N",
    help="Propose at most N rules, or list N words of each kind. Default: 20.",
)  # fmt: skip
@read_options("text", "title", "liked", "disliked")
@rules_option
@model_option
@jobs_option
def learn(
    sources: tuple[Path, ...],
    output: Path | None,
    propose: Path | None,
    top: int,
    reading: "ReadOptions",
    rules: Path | None,
    model: str | None,
    jobs: int | None,
) -> None:
    """Learn seeds and weights, or list the words that the lexicons lack.

    From labelled ABSITA files it writes seeds.tsv and weights.tsv, replacing the last ones. From reviews with
    no labels it writes nothing, and lists frequent unknown targets and opinion words.
    """
    if propose and rules and propose.resolve().is_relative_to(rules.resolve()):
        raise click.UsageError(
            "Proposals are to be read before they are in force: put them outside the overlay."
        )
    from itvenses.engine.pipeline import Pipeline
    from itvenses.rules import load_rulebook
    from itvenses.rules.learned import SEEDS_FILE, WEIGHTS_FILE
    from itvenses.tables.atomic import atomic_output
    from itvenses.workbench.corpus import read_corpus
    from itvenses.workbench.gaps import gaps_as_text
    from itvenses.workbench.learning import learn_from
    from itvenses.workbench.parse_cache import CachedParser
    from itvenses.workbench.proposing import proposals_as_yaml

    base = load_rulebook(rules, relearning=True)
    corpora = [read_corpus(source, base, reading) for source in sources]
    gold = [sentence for corpus in corpora for sentence in corpus.gold or ()]
    unlabelled = [source for source, corpus in zip(sources, corpora, strict=True) if not corpus.gold]
    if unlabelled and (gold or propose or output):
        raise click.ClickException(
            f"{unlabelled[0]} has no labels to learn from. To list its unknown words, give it alone."
        )
    parser = CachedParser(model)
    if unlabelled:
        reviews = [review for corpus in corpora for review in corpus.reviews]
        click.echo("\n".join(gaps_as_text(Pipeline(load_rulebook(rules), parser=parser), reviews, top, jobs)))
        return
    folder = output or (rules or Path()) / SEEDS_FILE.parent
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / SEEDS_FILE.name, folder / WEIGHTS_FILE.name, *([propose] if propose else [])]
    with ExitStack() as stack:
        drafts = {path: stack.enter_context(atomic_output(path, sources)) for path in paths}
        learned = learn_from(gold, base, parser)
        texts = {folder / name: text for name, text in learned.files.items()}
        if propose:
            texts[propose] = proposals_as_yaml(gold, base, learned.rulebook, parser, top, jobs)
        for path, text in texts.items():
            drafts[path].write_text(text, encoding="utf-8", newline="\n")
    click.echo(f"Learned from {len(gold):,} sentences.")
    for path in paths:
        click.echo(f"Wrote {path}")
