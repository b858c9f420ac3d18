from pathlib import Path

import click

from itvenses.cli.options import model_option, rules_option


@click.command()
@click.option("--strict", is_flag=True, help="Also fail if the overlay changes an example of a shipped rule.")
@rules_option
@model_option
def check(strict: bool, rules: Path | None, model: str | None) -> None:
    """Validate the lexicons and sieves, and run every rule's examples.

    Also finds entries that can never match. Each fault comes with its file and line, and exits with 1.
    """
    from itvenses.rules import load_rulebook
    from itvenses.workbench.checking import check_rulebook
    from itvenses.workbench.display import counted
    from itvenses.workbench.parse_cache import CachedParser

    rulebook = load_rulebook(rules)
    faults, side_effects, examples = check_rulebook(rulebook, rules, CachedParser(model))
    if strict:
        faults += side_effects
    elif side_effects:
        click.echo("Your overlay changes these examples of shipped rules. If you meant to, all is well.")
        click.echo("\n".join(map(str, side_effects)) + "\n")
    for fault in faults:
        click.echo(fault)
    sizes = f"{len(rulebook.rules)} rules, {examples} examples and {len(rulebook.lexicon.entries):,} entries"
    if faults:
        raise click.ClickException(f"{counted(len(faults), 'fault')} in {sizes}.")
    click.echo(f"No faults in {sizes}.")
