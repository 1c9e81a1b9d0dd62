"""``boomtable status`` and ``boomtable delete``. Both work while a server runs."""

import shutil
import sys
import time
from contextlib import closing, suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from boomtable.cli.help import command
from boomtable.cli.output import REFUSED, json_flag, leave, say, say_json, stop
from boomtable.cli.server_options import takes_settings
from boomtable.cli.stores import families_counted
from boomtable.sentences.english import counted
from boomtable.server.settings import default_db

if TYPE_CHECKING:
    from boomtable.server.store.backups.folder import Backups
    from boomtable.server.store.contents import FamilyFacts, TableFacts

TABLES_SHOWN = 20


@command
@click.option("--all", "every", is_flag=True, help="List every table.")
@json_flag
@takes_settings("db", "backups")
def status(every: bool, as_json: bool, **settings: Any) -> None:
    from rich.filesize import decimal

    from boomtable.server.store import contents, is_url, visit
    from boomtable.server.store.backups.folder import Backups
    from boomtable.server.store.sqlite_file import locate
    from boomtable.tables.store import StoreError

    db, backups = settings["db"] or default_db(), None
    try:
        backups = None if is_url(db) else Backups(locate(db), settings["backups"])
        with closing(visit(db)) as database:
            dates = contents.table_dates(database)
            shown = [*dates][: None if every or as_json else TABLES_SHOWN]
            tables = [contents.table_facts(database, code, dates[code]) for code in shown]
            codes = contents.family_codes(database)
            families = [contents.family_facts(database, code) for code in codes]
            size = database.size()
        free = shutil.disk_usage(database.name).free if backups else None
        kept = _backup_facts(backups) if backups else None
    except StoreError as error:
        sentence = f"{error}{_way_back(backups)}"
        if not as_json:
            stop(sentence, REFUSED)
        say_json({"error": sentence, "code": "no-store", "event": None})
        leave(REFUSED)
    if as_json:
        listed = {"tables": [*map(asdict, tables)], "families": [*map(asdict, families)]}
        say_json(
            {"store": database.name, "bytes": size, "free_bytes": free, "backups": kept, **listed}
        )
        return
    say(f"Store: {database.name}")
    say(
        f"Disk: it takes {decimal(size)}"
        + ("" if free is None else f", and {decimal(free)} is free")
    )
    if kept is None:
        say("Backups: Boomtable makes none of PostgreSQL. Use pg_dump.")
    else:
        say(f"Backups: {kept['count']} in {kept['folder']}, taking {decimal(kept['bytes'])}")
        if kept["last"]:
            overdue = ", which is over a day ago" if kept["due"] else ""
            say(f"Last backup: {kept['last']} at {_when(kept['last_at'])}{overdue}")
        if kept["failure"]:
            say(f"The last try at a backup failed. {kept['failure']}")
    say()
    say(families_counted(len(families)))
    for family in families:
        say(f"  {_family_line(family)}")
    say()
    say(counted(len(dates), "table"))
    for table in tables:
        say(f"  {_table_line(table)}")
    if len(dates) > len(tables):
        say(f"  and {len(dates) - len(tables)} more, which --all lists")


@command
@click.argument("kind", type=click.Choice(["table", "family"]), help="What to delete.")
@click.argument("code", help="Its code, as boomtable status gives it.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@takes_settings("db")
def delete(kind: str, code: str, yes: bool, **settings: Any) -> None:
    from boomtable.server.store import contents, visit
    from boomtable.server.store.deleting import delete_family
    from boomtable.tables.store import StoreError
    from boomtable.tables.tokens import read_code

    code = read_code(code) or code
    try:
        with closing(visit(settings["db"] or default_db())) as database:
            if kind == "table" and code in (dates := contents.table_dates(database)):
                _ask(_table_line(contents.table_facts(database, code, dates[code])), "table", yes)
                database.delete_table(code)
            elif kind == "family" and code in contents.family_codes(database):
                tables = counted(len(contents.tables_of(database, code)), "table")
                line = _family_line(contents.family_facts(database, code))
                _ask(line, f"family, with its history and {tables}", yes)
                delete_family(database, code)
            else:
                stop(f"There is no {kind} {code}. boomtable status lists the codes.", REFUSED)
    except StoreError as error:
        stop(error, REFUSED)
    say(f"Deleted the {kind} {code}. Backups that were made before now still have it.")


def _ask(line: str, what: str, yes: bool) -> None:
    say(line)
    if not yes:
        say(f"Delete this {what}? [y/N]")
        if not (sys.stdin and sys.stdin.readline().strip().lower() in ("y", "yes")):
            stop("Nothing was deleted. Answer y, or give --yes.", REFUSED)


def _backup_facts(backups: "Backups") -> dict[str, Any]:
    own, last = backups.own(), backups.last()
    return {
        "folder": str(backups.folder),
        "count": len(own),
        "bytes": sum(it.size for it in own),
        "last": str(last.path) if last else None,
        "last_at": last.at if last else None,
        "due": backups.is_due(),
        "failure": backups.failure(),
    }


def _way_back(backups: "Backups | None") -> str:
    from boomtable.tables.store import StoreError

    with suppress(StoreError):
        for backup in backups.of_any_store() if backups else []:
            if backup.kind != "empty":
                return f" The last backup of a store of that name is {backup.path}"
    return ""


def _table_line(table: "TableFacts") -> str:
    about = table.problem or f"{'slow ' * table.slow}{table.game}, {table.phase}"
    family = f", of family {table.family}" if table.family else ""
    return f"{table.code}  {_when(table.changed_at)}  {about}{family}: {_names(table.players)}"


def _family_line(family: "FamilyFacts") -> str:
    about = f"{family.name}, {counted(family.games, 'game')}: {_names(family.members)}"
    return f"{family.code}  {family.problem or about}"


def _names(names: list[str]) -> str:
    return ", ".join(names) or "nobody"


def _when(at: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at))
