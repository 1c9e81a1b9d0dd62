"""How --help is laid out. typer's own headings need rich, which costs more than all the rest."""

from typing import Any

import typer

from boomtable.cli.commands import SECTIONS


class Sectioned:
    """Mixed into a command: its options go under their headings, and its epilog is examples."""

    epilog: str | None

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for param in ctx.command.get_params(ctx):
            if row := param.get_help_record(ctx):
                usual = f"{param.param_type_name.title()}s"
                heading = getattr(param, "rich_help_panel", None) or usual
                sections.setdefault(heading, []).append(row)
        for heading, rows in sections.items():
            _write_rows(formatter, heading, rows)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        if self.epilog:
            with formatter.section(typer.style("For example", bold=True)):
                for example in self.epilog.splitlines():  # unwrapped, so that each can be copied
                    formatter.write(f"  {example}\n")


def write_commands(formatter: Any) -> None:
    for heading, section in SECTIONS.items():
        rows = [(name, listed.help.partition("\n\n")[0]) for name, listed in section.items()]
        _write_rows(formatter, heading, rows)


def _write_rows(formatter: Any, heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        with formatter.section(typer.style(heading, bold=True)):
            formatter.write_dl(rows)
