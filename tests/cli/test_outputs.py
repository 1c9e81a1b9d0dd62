"""No command replaces a file unasked. tests/cli/test_site.py has the cases of ``site``."""

import os
from pathlib import Path

import pytest

from boomtable import Record
from boomtable.cli import lab_run
from boomtable.games.dice import seeded
from boomtable.server.store import connect

LAB = ["--games", 2, "--jobs", 1, "--bots", "easy,random"]
SIMULATE = ["simulate", "kaboom", *LAB]
PLAY = ["play", "kaboom", "--bots", "easy", "--plain", "--tempo", "1e4"]
GAME = "kaboom-0-000001.json"
PAIRS_SEED = seeded(0, "pair", 0, 1).word()
WRITERS = [
    ([*PLAY, "--record", "mine"], "mine"),
    ([*SIMULATE, "--csv", "mine"], "mine"),
    ([*SIMULATE, "--report", "mine"], "mine"),
    (["backup", "mine", "--db", "tables.db"], "mine"),
    ([*SIMULATE, "--records", "."], GAME),
    (["compare", "kaboom", "--rule", "twos=reset", *LAB, "--records", "."], f"with/{GAME}"),
    (["sweep", "kaboom", "--rule", "twos=high,reset", *LAB, "--records", "."], f"2/{GAME}"),
    (["tournament", "kaboom", *LAB, "--records", "."], f"1-v-2/kaboom-{PAIRS_SEED}-000001.json"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    connect("tables.db").close()


def everything():
    """But for what SQLite keeps beside a store that has been read."""
    files = [it for it in Path().rglob("*") if it.is_file() and "tables.db-" not in it.name]
    return {str(each): each.read_bytes() for each in files}


@pytest.mark.parametrize(("words", "name"), WRITERS)
def test_a_file_is_replaced_only_with_force(boomtable, words, name):
    mine = Path(name)
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    before = everything()
    refused = boomtable(*words)
    assert (refused.exit_code, refused.stdout, everything()) == (1, "", before)
    assert f"{mine} exists already" in refused.stderr
    assert boomtable(*words, "--force").exit_code == 0
    assert mine.read_bytes() != b"mine"
    assert not list(Path().rglob("*.part"))


def test_other_games_in_the_folder_are_no_bar(boomtable):
    assert boomtable(*SIMULATE, "--records", ".", "--seed", 1).exit_code == 0
    Path("kaboom-0-000002.json").write_text("mine")
    assert boomtable(*SIMULATE, "--records", ".").exit_code == 0
    assert len(list(Path().glob("*.json"))) == 5


@pytest.mark.parametrize(
    "words",
    [
        ["--csv", "x", "--report", "x"],
        ["--csv", "x", "--report", "sub/../x"],
        ["--csv", "x", "--report", "link"],
        ["--csv", "old", "--report", "hard"],
        ["--csv", "x", "--records", "x"],
        ["--csv", "sub/kaboom-0-000001.json", "--records", "sub"],
    ],
)
def test_two_outputs_cannot_be_one_file(boomtable, words):
    Path("sub").mkdir()
    Path("link").symlink_to("x")
    Path("old").write_text("mine")
    Path("hard").hardlink_to("old")
    before = everything()
    refused = boomtable(*SIMULATE, *words, "--force")
    assert (refused.exit_code, refused.stdout, everything()) == (1, "", before)
    assert "a name of its own" in refused.stderr


@pytest.mark.parametrize("name", ["x.csv", "kaboom-0-000000.json"])
def test_a_file_that_appears_during_the_run_is_kept_and_so_is_the_work(
    boomtable, monkeypatch, name
):
    def interloping(*args, play=lab_run.simulate, **options):
        Path(name).write_text("mine")
        return play(*args, **options)

    monkeypatch.setattr(lab_run, "simulate", interloping)
    done = boomtable(*SIMULATE, "--csv", "x.csv", "--records", ".")
    spare = name.replace(".", "-2.")
    assert (done.exit_code, Path(name).read_text()) == (1, "mine")
    assert f"{spare} was written" in done.stderr
    assert Path(spare).stat().st_size


def test_a_resumed_game_may_be_saved_where_it_was_read(boomtable, saved):
    _, path = saved(moves=6)
    Path("link").symlink_to(path)
    assert boomtable(*PLAY, "--resume", path, "--record", "link").exit_code == 0
    assert Path("link").is_symlink()
    assert Record.load(path).bots == [None, "easy"]


def test_a_missing_folder_is_refused_before_the_game(boomtable):
    refused = boomtable(*PLAY, "--record", "no/such/folder.json")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "cannot be written" in refused.stderr


def test_a_device_is_no_file_to_replace(boomtable):
    assert boomtable(*SIMULATE, "--csv", os.devnull).exit_code == 0


def test_a_backup_leaves_its_neighbours_alone_and_is_private(boomtable):
    Path("b.db.part").write_text("mine")
    assert boomtable("backup", "b.db", "--db", "tables.db").exit_code == 0
    assert Path("b.db.part").read_text() == "mine"
    assert Path("b.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["tables.db", "./tables.db", "tables.db-wal"])
def test_a_backup_never_replaces_the_store(boomtable, name):
    before = everything()
    refused = boomtable("backup", name, "--db", "tables.db", "--force")
    assert (refused.exit_code, everything()) == (1, before)
    assert "the store itself" in refused.stderr


@pytest.mark.parametrize("name", ["poetry", "poetry.lock"])
def test_copy_spoils_no_file_that_is_not_a_store(boomtable, name):
    Path(name).write_text("mine")
    assert boomtable("copy", "tables.db", "--db", "poetry").exit_code == 1
    assert Path(name).read_text() == "mine"
