"""Reading what a release stored, without changing it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = ["", "9a82cdf/"]
"""What the names of each release's files begin with. The first is 95c400a."""
WORDING = {"news", "reason"}
"""These are told afresh from what was stored, and are no promise."""


def read_json(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def read_tables():
    """Each release's tables, by names that begin as its files' do."""
    return {
        release + name: table | {"db": f"{release}tables.db"}
        for release in RELEASES
        for name, table in read_json(f"{release}tables.json").items()
    }


def copy_database(name, target):
    """The copy's tables count as just used, or a server would expire them."""
    shutil.copyfile(FOLDER / name, target)
    with closing(sqlite3.connect(target)) as db, db:
        db.execute("UPDATE entries SET saved_at = strftime('%s')")
    return str(target)


def assert_kept(then, now, where=""):
    """All of one JSON value is in another, whose objects may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            assert key in now, f"{where}.{key} has gone"
            if key not in WORDING:
                assert_kept(value, now[key], f"{where}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            assert_kept(*pair, f"{where}[{index}]")
    else:
        assert now == then, f"{where} was {then!r}, and is {now!r}"
