"""``boomtable site``."""

from pathlib import Path

import click

from boomtable.cli.help import command
from boomtable.cli.kinds import PATH
from boomtable.cli.output import force_flag
from boomtable.cli.server_options import check_url


@command
@click.argument(
    "folder", metavar="DIR", type=PATH, help="A new or empty folder, or an earlier site."
)
@click.option(
    "--server",
    metavar="URL",
    callback=lambda context, param, url: check_url(url),
    help="A Boomtable server, for friends and families. It needs --allow-origin.",
)
@force_flag
def site(folder: Path, server: str | None, force: bool) -> None:
    from boomtable.server.static_site import write_site

    write_site(folder, server, force)
