"""The group of commands, which imports each one when it is asked for."""

from importlib import import_module
from typing import Any

import click

from boomtable.cli.commands import COMMANDS, SECTIONS
from boomtable.cli.help import Sectioned, write_rows
from boomtable.cli.output import INTERRUPTED, REFUSED, stop
from boomtable.extras import MissingExtraError
from boomtable.games.errors import BoomtableError, SetupError

HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 100, "show_default": True}


class Commands(Sectioned, click.Group):
    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, context_settings=HELP, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        listed = COMMANDS.get(cmd_name)
        return listed and getattr(import_module(f"boomtable.cli.{listed.module}"), cmd_name)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand:  # click suggests only the commands that it has loaded
            raise click.NoSuchCommand(args[0], possibilities=COMMANDS, ctx=ctx) from None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        for heading, section in SECTIONS.items():
            rows = [(name, listed.help.partition("\n\n")[0]) for name, listed in section.items()]
            write_rows(formatter, heading, rows)

    def invoke(self, ctx: click.Context) -> Any:
        """Whatever a command is refused becomes a sentence and an exit status, here."""
        try:
            return super().invoke(ctx)
        except SetupError as error:
            stop(error)
        except (BoomtableError, MissingExtraError) as error:
            stop(error, REFUSED)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
