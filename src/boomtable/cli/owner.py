"""``boomtable owner``."""

from typing import Any

from boomtable.cli.help import command
from boomtable.cli.output import REFUSED, say, stop
from boomtable.cli.server_options import takes_settings
from boomtable.server.settings import Settings


@command
@takes_settings("db", "public_url")
def owner(**settings: Any) -> None:
    import asyncio

    from boomtable.server.owner import link_from_outside
    from boomtable.tables.store import StoreError

    try:
        tell_link(asyncio.run(link_from_outside(Settings(**settings))))
    except StoreError as error:
        stop(error, REFUSED)


def tell_link(link: str) -> None:
    say("To get in as the server's owner, open this link on your own phone or computer:")
    say(f"  {link}")
    say("Show it to nobody. It works once, within an hour, and `boomtable owner` prints another.")


def tell_unowned(link: str, families: int) -> None:
    say("It is private, and has no owner yet.")
    tell_link(link)
    if families:
        say(
            f"The members of the families that it has already ({families}) may go on using it. "
            "`boomtable status` lists them, and `boomtable delete family` removes one."
        )
