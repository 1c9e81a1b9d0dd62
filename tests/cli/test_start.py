"""A start is mostly imports, so these hold what each command imports. bench/calls.py times it."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from boomtable.cli import app
from boomtable.cli.commands import COMMANDS
from boomtable.games import NAMES
from tests.released.files import FOLDER

# The libraries that take longest to import, and our own larger parts.
HEAVY = {
    *("aiohttp", "asyncio", "cryptography", "importlib.metadata", "markdown_it", "matplotlib"),
    *("msgspec", "numpy", "prometheus_client", "rich.console", "textual", "tqdm"),
    *(f"boomtable.{part}" for part in ("bots", "lab", "record", "server.settings", "service")),
    *(f"boomtable.games.{name}" for name in NAMES),
}
GAMES = " ".join(f"games.{name}" for name in NAMES)
STORE = "server.settings msgspec"
TABLES = f"{STORE} asyncio bots record {GAMES}"  # reading a table's log runs its rules
MAY_IMPORT = {
    "--version": "server.settings",
    "--help": "server.settings",
    "rules countdown": "games.countdown markdown_it rich.console",
    "replay kaboom.json": "games.kaboom record",
    "verify boom.json --json": "games.boom record",
    "site public": "server.settings",
    "backup copy.db --db tables.db --max-backup-bytes 1000000": STORE,
    "status --db tables.db": TABLES,
    "owner --db tables.db": f"{TABLES} prometheus_client",
    "simulate kaboom --games 1": f"bots lab record {GAMES}",
}

RUN = """
import sys
from boomtable.cli import app
for words in sys.argv[1:]:
    assert not app(words.split(), standalone_mode=False)
print("\\n", *sys.modules)
"""


def imported_by(*commands, cwd=None):
    told = subprocess.check_output([sys.executable, "-c", RUN, *commands], cwd=cwd, text=True)
    return set(told.splitlines()[-1].split())


def short(modules):
    return {each.removeprefix("boomtable.") for each in modules}


@pytest.mark.parametrize("command", MAY_IMPORT)
def test_a_command_imports_only_what_it_needs(command, tmp_path, monkeypatch):
    for name in ("boom.json", "kaboom.json", "tables.db"):
        shutil.copy(FOLDER / "9a82cdf" / name, tmp_path)
    (tmp_path / "client").mkdir()
    for name in ("index.html", "sw.js"):
        (tmp_path / "client" / name).touch()
    monkeypatch.setenv("BOOMTABLE_CLIENT", "client")
    imported = imported_by(command, cwd=tmp_path)
    assert short(imported & HEAVY) - set(MAY_IMPORT[command].split()) == set()


def test_no_commands_help_imports_what_does_its_work():
    imported = imported_by(*(f"{name} --help" for name in COMMANDS))
    # The help of solve shows the solver's budget.
    assert short(imported & HEAVY) <= {"record", "server.settings", "games.kaboom"}


def test_the_version_is_the_packages():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    told = CliRunner().invoke(app, ["--version"]).stdout
    assert told.startswith(f"boomtable {project['project']['version']} (")
