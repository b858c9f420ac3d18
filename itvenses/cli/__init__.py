"""The `itvenses` command. Each subcommand imports its heavy parts only when it runs."""

from importlib import import_module
from typing import Any

import click

from itvenses.records.errors import ItvensesError
from itvenses.records.garbage import collect_garbage_seldom

# Each name is a module of this package that holds a click command of the same name.
COMMANDS = (
    "analyze", "explain", "score", "evaluate", "report", "init", "check", "diff", "ablate", "learn",
    "model", "drift", "metaphor",
)  # fmt: skip


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on this one
        except (ItvensesError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="itvenses")
def main() -> None:
    """Read Italian hotel reviews and say what guests praise or criticise, and why."""
    collect_garbage_seldom()
