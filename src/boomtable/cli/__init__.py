"""The command line: argument parsing and printing only.

Each command imports what it needs when it runs, so that none pays for another's libraries.
"""

import typer

from boomtable.cli.hint import hint
from boomtable.cli.replay import replay
from boomtable.cli.review import review
from boomtable.cli.serve import backup, game_night, serve
from boomtable.cli.simulate import simulate
from boomtable.cli.verify import verify

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
app.callback(invoke_without_command=True)(game_night)
app.command()(serve)
app.command()(replay)
app.command()(hint)
app.command()(review)
app.command()(simulate)
app.command()(verify)
app.command()(backup)


def main() -> None:
    app(prog_name="boomtable")
