"""Options that several commands share."""

from pathlib import Path

import click

existing_file = click.Path(exists=True, dir_okay=False, path_type=Path)

rules_option = click.option(
    "--rules",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Your overlay folder, laid over the shipped lexicons and sieves.",
)
model_option = click.option(
    "--model", metavar="NAME_OR_FOLDER", help="The spaCy model. Default: see `itvenses model`."
)
limit_option = click.option(
    "--limit",
    type=click.IntRange(min=0),
    default=5,
    metavar="N",
    help="List at most N sentences in each group, or all for 0. Default: 5.",
)
