import click

from itvenses.cli.options import model_option


@click.command()
@model_option
def model(model: str | None) -> None:
    """Show the spaCy model in use: name, version, folder."""
    from itvenses.parsing.model import locate_model

    for field, value in locate_model(model)._asdict().items():
        click.echo(f"{field}: {value}")
