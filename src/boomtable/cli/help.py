"""How --help is laid out: rows under headings, and then examples."""

from collections.abc import Callable
from typing import Any

import click

from boomtable.cli.commands import COMMANDS


class Headed(click.Option):
    def __init__(self, *names: Any, heading: str = "Options", **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.heading = heading


class Sectioned(click.Command):
    def format_arguments(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        arguments = [each for each in self.params if isinstance(each, click.Argument)]
        write_rows(formatter, "Arguments", [each.get_help_record(ctx) for each in arguments])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for param in self.get_params(ctx):
            if isinstance(param, click.Option) and (row := param.get_help_record(ctx)):
                sections.setdefault(getattr(param, "heading", "Options"), []).append(row)
        for heading, rows in sections.items():
            write_rows(formatter, heading, rows)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.epilog:
            with formatter.section(click.style("For example", bold=True)):
                for example in self.epilog.splitlines():  # unwrapped, so that each can be copied
                    formatter.write(f"  {example}\n")


def command(function: Callable[..., None]) -> click.Command:
    """The command of this function's name, with its help and examples from the list."""
    name, listed = function.__name__, COMMANDS[function.__name__]
    examples = "\n".join(f"boomtable {name} {example}" for example in listed.examples)
    return click.command(name, cls=Sectioned, help=listed.help, epilog=examples)(function)


def write_rows(formatter: click.HelpFormatter, heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(click.style(heading, bold=True)):
            formatter.write_dl(rows)
