"""``boomtable site``, on a client of a few bytes. tests/browser/test_offline.py runs a real one."""

import json
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "web/index.html").read_text("utf-8")


@pytest.fixture(autouse=True)
def client(tmp_path, monkeypatch):
    folder = tmp_path / "client"
    (folder / "assets/python-1").mkdir(parents=True)
    (folder / "assets/python-1/app.zip").write_bytes(b"one")
    (folder / "index.html").write_text(PAGE, "utf-8")
    (folder / "sw.js").write_text("work()")
    monkeypatch.setenv("BOOMTABLE_CLIENT", str(folder))
    return folder


@pytest.fixture
def site(tmp_path):
    return tmp_path / "new" / "site"


def names_in(folder):
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*")}


def test_it_writes_the_client_with_a_policy_and_prints_nothing(boomtable, client, site):
    done = boomtable("site", site)
    assert (done.exit_code, done.output) == (0, "")
    assert names_in(site) == names_in(client) | {".nojekyll", "boomtable-site.json"}
    page = (site / "index.html").read_text()
    assert '<html data-site=""' in page
    assert page.index("default-src 'self'") < page.index("<script")


def test_another_server_is_an_update_and_the_same_one_is_not(boomtable, site):
    workers = []
    for name in ("a", "a", "b"):
        boomtable("site", site, "--server", f"https://{name}.example/cards/")
        workers.append((site / "sw.js").read_text())
    assert workers[0] == workers[1] != workers[2]
    assert 'data-site="https://b.example/cards"' in (site / "index.html").read_text()


@pytest.mark.parametrize(
    ("server", "allowed"),
    [
        ("https://Cards.example/cards/", "https://cards.example wss://cards.example"),
        ("http://[::1]:8321", "http://*:8321 ws://*:8321"),
    ],
)
def test_the_page_may_connect_to_its_server(boomtable, site, server, allowed):
    boomtable("site", site, "--server", server)
    assert f"; connect-src 'self' {allowed}\"" in (site / "index.html").read_text()


def test_the_server_stays_text_in_the_page(boomtable, site):
    boomtable("site", site, "--server", 'https://a"><b>')
    assert "<b>" not in (site / "index.html").read_text()


def test_writing_again_removes_the_earlier_site_and_nothing_else(boomtable, client, site):
    (site / ".git").mkdir(parents=True)
    (site / "CNAME").touch()
    boomtable("site", site)
    (site / "notes.txt").touch()
    (client / "assets/python-1").rename(client / "assets/python-2")
    assert boomtable("site", site).exit_code == 0
    kept = {".git", "CNAME", "notes.txt", ".nojekyll", "boomtable-site.json"}
    assert names_in(site) == names_in(client) | kept


def test_a_spoilt_list_removes_nothing_outside_the_site(boomtable, site):
    boomtable("site", site)
    (outside := site.parent / "diary").touch()
    listed = ["../diary", str(outside), "", 7]
    (site / "boomtable-site.json").write_text(json.dumps({"format": 1, "files": listed}))
    assert boomtable("site", site).exit_code == 0
    assert outside.exists()


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("blog/index.html", "is a file"),
        ("blog/index.html/site", "cannot be written"),
        ("blog", "not a Boomtable site, such as index.html"),
        ("later", "Upgrade"),
        ("x" * 300, "too long"),
    ],
    ids=lambda each: each[:20],
)
def test_a_folder_that_will_not_do_is_left_alone(boomtable, tmp_path, name, sentence):
    for path in ("blog/index.html", "later/boomtable-site.json"):
        (tmp_path / path).parent.mkdir()
        (tmp_path / path).write_text('{"format": 2}')
    before = names_in(tmp_path)
    done = boomtable("site", tmp_path / name)
    assert (done.exit_code, names_in(tmp_path)) == (1, before)
    assert sentence in done.stderr


@pytest.mark.parametrize("url", ["cards.example", "javascript:alert(1)", "https://", ""])
def test_a_server_must_be_a_web_address(boomtable, site, url):
    done = boomtable("site", site, "--server", url)
    assert (done.exit_code, site.exists()) == (2, False)
    assert "must look like" in done.stderr


def test_an_install_with_no_client_says_so(boomtable, client, site):
    (client / "index.html").unlink()
    done = boomtable("site", site)
    assert (done.exit_code, site.exists()) == (1, False)
    assert "without its web client" in done.stderr


def test_a_file_that_no_site_wrote_is_replaced_only_with_force(boomtable, client, site):
    site.mkdir(parents=True)
    mine = [site / ".nojekyll", site / ".index.html.part", site / "robots.txt"]
    for path in mine[:2]:
        path.write_text("mine")
    assert boomtable("site", site).exit_code == 0
    mine[2].write_text("mine")
    (client / "robots.txt").write_text("ours")
    refused = boomtable("site", site, "--server", "https://a.example")
    assert (refused.exit_code, "robots.txt exists already" in refused.stderr) == (1, True)
    assert "a.example" not in (site / "index.html").read_text()
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert boomtable("site", site, "--force").exit_code == 0
    assert [path.read_text() for path in mine] == ["mine", "mine", "ours"]


def test_force_writes_a_site_among_other_files(boomtable, site):
    site.mkdir(parents=True)
    (site / "notes.txt").touch()
    assert boomtable("site", site, "--force").exit_code == 0
    assert names_in(site) >= {"notes.txt", "index.html"}
