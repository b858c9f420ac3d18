import json
from pathlib import Path

import click

from itvenses.cli.options import limit_option, model_option, rules_option
from itvenses.cli.table_options import input_file, jobs_option


@click.command()
@click.argument("gold", type=input_file)
@click.option("--errors", is_flag=True, help="List the errors, under the rule or entry to blame.")
@click.option("--intervals", "with_intervals", is_flag=True, help="Add 95% bootstrap intervals for micro-F1.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@limit_option
@rules_option
@model_option
@jobs_option
def evaluate(
    gold: Path,
    errors: bool,
    with_intervals: bool,
    as_json: bool,
    limit: int,
    rules: Path | None,
    model: str | None,
    jobs: int | None,
) -> None:
    """Analyse the sentences of GOLD and score the result.

    GOLD is a labelled ABSITA file. Parses are cached, so a second run takes seconds.
    """
    if errors and as_json:
        raise click.UsageError("--json prints only figures. Leave out --errors or --json.")
    from itvenses.engine.pipeline import Pipeline
    from itvenses.rules import load_rulebook
    from itvenses.tables.gold import read_gold
    from itvenses.workbench.blaming import errors_as_text, find_errors
    from itvenses.workbench.measuring import as_reviews, intervals, predict
    from itvenses.workbench.parse_cache import CachedParser
    from itvenses.workbench.scoring import scores_as_json, scores_as_text

    rulebook, sentences = load_rulebook(rules), read_gold(gold)
    pipeline = Pipeline(rulebook, parser=CachedParser(model))
    ours, theirs = predict(pipeline, as_reviews(sentences), jobs), [each.slots for each in sentences]
    bounds = intervals(ours, theirs) if with_intervals else {}
    if as_json:
        rounded = {task.lower(): [round(bound, 4) for bound in pair] for task, pair in bounds.items()}
        click.echo(
            json.dumps(scores_as_json(ours, theirs) | ({"intervals": rounded} if bounds else {}), indent=2)
        )
        return
    blocks = [scores_as_text(ours, theirs)]
    if bounds:
        lines = (
            f"{task} micro-F1, 95% interval: {low:.4f} to {high:.4f}" for task, (low, high) in bounds.items()
        )
        blocks.append("\n".join(lines))
    if errors:
        blocks.append("\n".join(errors_as_text(find_errors(pipeline, sentences, jobs), rulebook, limit)))
    click.echo("\n\n".join(blocks))
