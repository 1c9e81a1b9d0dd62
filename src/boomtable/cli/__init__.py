"""The command line: argument parsing and printing only.

A start is mostly imports. So a command's module is imported only when it is asked for, and that
imports what does the work only when it runs. tests/cli/test_start.py holds them to it.
"""

import sys
from collections.abc import Sequence
from typing import Any

from boomtable.cli.commands import COMMANDS
from boomtable.cli.group import Commands


class Program(Commands):
    def main(self, args: Sequence[str] | None = None, *more: Any, **settings: Any) -> Any:
        """A command that comes first has no use for game night's options and variables."""
        words = sys.argv[1:] if args is None else args
        if words and words[0] in COMMANDS:
            return super().main(args, *more, **settings)
        from boomtable.cli.serve import game_night

        return game_night.main(args, *more, **settings)


app = Program("boomtable")


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="boomtable")
