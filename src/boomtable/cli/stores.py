"""``boomtable backup``, ``boomtable restore`` and ``boomtable copy``."""

from pathlib import Path
from typing import Any

import click

from boomtable.cli.help import command
from boomtable.cli.kinds import FILE_NAME, PATH
from boomtable.cli.output import REFUSED, force_flag, leave, own_up, say, stop
from boomtable.cli.server_options import takes_settings
from boomtable.outputs import OutputError, Outputs
from boomtable.sentences.english import counted
from boomtable.server.settings import default_db


@command
@click.argument(
    "file",
    type=PATH,
    required=False,
    help="The new file to write, or else a dated one in --backups.",
)
@force_flag
@takes_settings("db", "backups", "max_backup_bytes")
def backup(file: Path | None, force: bool, **settings: Any) -> None:
    from boomtable.server.store import is_url
    from boomtable.server.store.backups.folder import Backups
    from boomtable.server.store.backups.snapshot import back_up
    from boomtable.server.store.sqlite_file import check_store, explained, locate
    from boomtable.tables.store import StoreError

    db = settings["db"] or default_db()
    if is_url(db):
        stop("This backs up a SQLite file. For PostgreSQL, use its own pg_dump.")
    outputs = Outputs(force)
    try:
        if file is None:
            with explained(store := locate(db)):
                check_store(store)
            saved = Backups(store, settings["backups"], settings["max_backup_bytes"]).make().path
        else:
            saved = back_up(db, file, outputs)
    except StoreError as error:
        stop(error, REFUSED)
    except OutputError as error:
        dated = " With no name, each backup gets a dated one." if error.code == "exists" else ""
        stop(f"{error}{dated}", REFUSED)
    say(f"Saved {saved}. To bring it back, use boomtable restore.")
    own_up(outputs)


@command
@click.argument(
    "file",
    type=FILE_NAME,
    required=False,
    help="A backup, or a store of this or an earlier release.",
)
@click.option("--undo-upgrade", is_flag=True, help="Take the backup from before the last upgrade.")
@takes_settings("db", "backups")
def restore(file: str | None, undo_upgrade: bool, **settings: Any) -> None:
    from boomtable.server.store import is_url, restoring
    from boomtable.tables.store import StoreError

    db = settings["db"] or default_db()
    if is_url(db) or is_url(file or ""):
        stop(
            "This restores a SQLite file. For PostgreSQL, use its own pg_restore, "
            "or bring a backup's tables in with boomtable copy."
        )
    if bool(file) == undo_upgrade:
        stop("Give either a backup's name or --undo-upgrade. boomtable status names the last one.")
    try:
        if not (file := file or restoring.before_upgrade(db, settings["backups"])):
            say("This release has not upgraded the store, so there is nothing to undo.", error=True)
            return
        done = restoring.restore(file, db)
    except StoreError as error:
        stop(error, REFUSED)
    held = f"{counted(done.tables, 'table')} and {families_counted(done.families)}"
    say(f"Restored {held} from {file}.", error=True)
    if done.set_aside:
        say(f"The store that was there is now {done.set_aside}", error=True)


def families_counted(count: int) -> str:
    return f"{count} {'family' if count == 1 else 'families'}"


@command
@click.argument("file", type=FILE_NAME, help="A SQLite store that is not being served.")
@takes_settings("db")
def copy(file: str, **settings: Any) -> None:
    from boomtable.server.store.copying import copy_tables
    from boomtable.tables.store import StoreError

    if not settings["db"]:
        stop("Name the store to copy into, with --db.")
    try:
        copied = copy_tables(file, settings["db"])
    except StoreError as error:
        stop(error, REFUSED)
    already = f" It had {copied.there_already} already." if copied.there_already else ""
    with_families = f" and {families_counted(copied.families)}" if copied.families else ""
    say(f"Copied {counted(copied.tables, 'table')}{with_families} into the store.{already}")
    for code in copied.clashes:
        what, kind = (f"The log {code}", "entries") if "/" in code else (f"Table {code}", "moves")
        say(f"{what} was not copied: the store has other {kind} for it.", error=True)
    if copied.clashes:
        leave(REFUSED)
