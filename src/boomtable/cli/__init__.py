"""The command line: argument parsing and printing only.

A start is mostly imports. So a command's module is imported only when it is asked for, and that
imports what does the work only when it runs. tests/cli/test_start.py holds them to it.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from boomtable.cli.commands import COMMANDS
from boomtable.cli.help import Sectioned, write_commands
from boomtable.cli.output import REFUSED, stop
from boomtable.cli.values import ReadsValues
from boomtable.extras import MissingExtraError
from boomtable.games.errors import BoomtableError, SetupError


class Command(ReadsValues, Sectioned, TyperCommand):
    pass


class Commands(ReadsValues, Sectioned, TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands: Any = dict.fromkeys(COMMANDS)  # the names, which typer lists and suggests

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Game night's options are the program's own, and are built unless a command is first."""
        if not self.help and not (args and args[0] in COMMANDS):
            from boomtable.cli.serve import game_night

            night = _built(game_night)
            self.params[:0] = night.params
            self.callback, self.help = night.callback, night.help
        return super().parse_args(ctx, args)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if not (listed := COMMANDS.get(cmd_name)):
            return None
        function = getattr(import_module(f"boomtable.cli.{listed.module}"), cmd_name)
        examples = "\n".join(f"boomtable {cmd_name} {example}" for example in listed.examples)
        return _built(function, help=listed.help, epilog=examples)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        super().format_options(ctx, formatter)
        write_commands(formatter)

    def invoke(self, ctx: Any) -> Any:
        """Whatever a command is refused becomes a sentence and an exit status, here."""
        try:
            return super().invoke(ctx)
        except SetupError as error:
            stop(error)
        except (BoomtableError, MissingExtraError) as error:
            stop(error, REFUSED)


def _built(function: Callable[..., None], **told: Any) -> Any:
    alone = typer.Typer(add_completion=False, rich_markup_mode=None)
    alone.command(cls=Command, **told)(function)
    return typer.main.get_command(alone)


app = typer.Typer(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(lambda: None)


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="boomtable")
