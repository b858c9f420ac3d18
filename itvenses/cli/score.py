import json
from pathlib import Path

import click

from itvenses.cli.table_options import input_file


@click.command()
@click.argument("predictions", type=input_file)
@click.argument("gold", type=input_file)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def score(predictions: Path, gold: Path, as_json: bool) -> None:
    """Score PREDICTIONS against GOLD with the EVALITA metric.

    Both are ABSITA files, and rows are matched by id. ACD is about aspects, ACP about their polarity too.
    """
    from itvenses.tables.gold import read_gold, read_predictions
    from itvenses.workbench.scoring import match_by_id, scores_as_json, scores_as_text

    sentences = read_gold(gold)
    ours, theirs = match_by_id(read_predictions(predictions), sentences), [each.slots for each in sentences]
    click.echo(
        json.dumps(scores_as_json(ours, theirs), indent=2) if as_json else scores_as_text(ours, theirs)
    )
