"""The command line: argument parsing and printing only.

Each command imports what it needs when it runs, so that none pays for another's libraries.
"""

import typer

app = typer.Typer(
    help="A card table for Boom, Kaboom and Countdown.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)


def main() -> None:
    app(prog_name="boomtable")
