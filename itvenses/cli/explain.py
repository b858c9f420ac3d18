from pathlib import Path

import click

from itvenses.cli.options import model_option, rules_option
from itvenses.records.opinions import Passage, Role


@click.command()
@click.argument("text")
@click.option(
    "--why-not", "rule_id", metavar="RULE", help="Name the first condition of this rule that fails."
)
@click.option(
    "--column", type=click.Choice(["text", "title", "liked", "disliked"]), default="text",
    help="Read TEXT as if it stood in this column.",
)  # fmt: skip
@rules_option
@model_option
def explain(text: str, rule_id: str | None, column: Role, rules: Path | None, model: str | None) -> None:
    """Show why TEXT gets its labels.

    For each sentence: the parse, the predicate-argument structures (PAS), the lexicon entries, what each rule
    changed, the learned weights that counted, and the opinions.
    """
    from itvenses.engine.pipeline import Pipeline
    from itvenses.rules import load_rulebook
    from itvenses.workbench.explaining import explanation
    from itvenses.workbench.parse_cache import CachedParser
    from itvenses.workbench.why_not import find_rule, why_not

    rulebook = load_rulebook(rules)
    rule = None if rule_id is None else find_rule(rulebook, rule_id)
    pipeline = Pipeline(rulebook, parser=CachedParser(model))
    text = text.encode(errors="surrogateescape").decode(errors="replace")  # UTF-8, even in an ASCII locale
    [parsed] = pipeline.parse([(Passage(text, column),)])
    if rule:
        lines = [f"{rule.id}: {rule.spec.why}", str(rule.place), *why_not(pipeline, parsed, rule)]
        click.echo("\n  ".join(lines))
    else:
        for line in explanation(pipeline, parsed):
            click.secho(line, bold=not line.startswith(" "))
