from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--schemas", "only_schemas", is_flag=True, help="Only renew DIR/schemas, as after an upgrade.")
def init(folder: Path, only_schemas: bool) -> None:
    """Make DIR an overlay: a folder for your own words and rules.

    Pass it to any command as --rules DIR. It changes nothing until you edit it.
    """
    from itvenses.workbench.scaffolding import make_overlay, write_schemas

    for path in write_schemas(folder) if only_schemas else make_overlay(folder):
        click.echo(f"Wrote {path}")
