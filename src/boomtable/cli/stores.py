"""``boomtable backup`` and ``boomtable copy``."""

from pathlib import Path
from typing import Annotated, Any

import typer

from boomtable.cli.output import REFUSED, Force, own_up, say, stop
from boomtable.cli.server_options import takes_settings
from boomtable.outputs import Outputs
from boomtable.sentences.english import counted
from boomtable.server.settings import default_db


@takes_settings("db")
def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write.")],
    force: Force = False,
    **settings: Any,
) -> None:
    """Copy all the tables of a SQLite store to a file, even while they are being played."""
    from boomtable.server.store import is_url
    from boomtable.server.store.sqlite import back_up
    from boomtable.tables.store import StoreError

    db = settings["db"] or default_db()
    if is_url(db):
        stop("This backs up a SQLite file. For PostgreSQL, use its own pg_dump.")
    outputs = Outputs(force)
    try:
        saved = back_up(db, file, outputs)
    except StoreError as error:
        stop(error, REFUSED)
    say(f"Saved {saved}. To use it: boomtable serve --db {saved}")
    own_up(outputs)


@takes_settings("db")
def copy(
    file: Annotated[str, typer.Argument(help="A SQLite store that is not being served.")],
    **settings: Any,
) -> None:
    """Copy all the tables of a SQLite file into the store at --db, such as PostgreSQL."""
    from boomtable.server.store.copying import copy_tables
    from boomtable.tables.store import StoreError

    if not settings["db"]:
        stop("Name the store to copy into, with --db.")
    try:
        copied = copy_tables(file, settings["db"])
    except StoreError as error:
        stop(error, REFUSED)
    already = f" It had {copied.there_already} already." if copied.there_already else ""
    families = f"{copied.families} {'family' if copied.families == 1 else 'families'}"
    with_families = f" and {families}" if copied.families else ""
    say(f"Copied {counted(copied.tables, 'table')}{with_families} into the store.{already}")
    for code in copied.clashes:
        what, kind = (f"The log {code}", "entries") if "/" in code else (f"Table {code}", "moves")
        say(f"{what} was not copied: the store has other {kind} for it.", error=True)
    if copied.clashes:
        raise typer.Exit(REFUSED)
