from pathlib import Path

import click

from itvenses.cli.options import model_option, rules_option
from itvenses.cli.table_options import input_file, jobs_option


@click.command()
@click.argument("gold", type=input_file)
@click.option(
    "--by", "kinds", type=click.Choice(["sieve", "rule", "lexicon"]), multiple=True, default=["sieve"],
    help="What to leave out, one at a time. May be repeated. Default: sieve.",
)  # fmt: skip
@rules_option
@model_option
@jobs_option
def ablate(
    gold: Path, kinds: tuple[str, ...], rules: Path | None, model: str | None, jobs: int | None
) -> None:
    """Measure what each sieve, rule or lexicon adds to the score on GOLD.

    For each: how often it fires, the share of its opinions that are right, and the change in F1 without it.
    """
    from itvenses.rules import load_rulebook
    from itvenses.tables.gold import read_gold
    from itvenses.workbench.ablation import effects_as_text, measure_parts, parts_of
    from itvenses.workbench.parse_cache import CachedParser

    rulebook, sentences = load_rulebook(rules), read_gold(gold)
    whole, effects = measure_parts(rulebook, parts_of(rulebook, kinds), sentences, CachedParser(model), jobs)
    click.echo("\n".join(effects_as_text(whole, effects)))
