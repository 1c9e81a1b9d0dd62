"""``boomtable site``."""

from pathlib import Path
from typing import Annotated

import typer

from boomtable.cli.output import Force
from boomtable.cli.server_options import check_url


def site(
    folder: Annotated[
        Path,
        typer.Argument(help="A new or empty folder, or an earlier site.", metavar="DIR"),
    ],
    server: Annotated[
        str | None,
        typer.Option(
            help="A Boomtable server, for friends and families. It needs --allow-origin.",
            metavar="URL",
            callback=check_url,
        ),
    ] = None,
    force: Force = False,
) -> None:
    from boomtable.server.static_site import write_site

    write_site(folder, server, force)
