"""Installed outside the checkout, in each way that we offer, Boomtable serves a playable game."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from boomtable import Record
from boomtable.games import BOXES
from boomtable.record import last_position
from tests.client import play_game
from tests.serving import Server

ROOT = Path(__file__).parent.parent
CLIENT = "src/boomtable/server/static"
TABLE_TESTS = "absence clocks fairness lobby moves paced races".split()
EXTRAS = ["rl", "report", "postgres", "cluster"]
LEAN_ON_LIBRARIES = [
    *(f"tests/{name}" for name in "cli terminal rl".split()),
    *(f"tests/lab/test_{name}.py" for name in "cluster report".split()),
    *(f"tests/server/test_{name}.py" for name in "files limits routes store".split()),
]
INSTALL = ["install", "--no-compile"]
GAMES = """
import boomtable
from boomtable.bots import LEVELS, advise
from boomtable.lab import Trial, simulate

for name, rules in [("boom", {"target": 60}), ("kaboom", {}), ("countdown", {"rounds": 2})]:
    game = boomtable.new_game(name, 4, seed=7, rules=rules)
    while not game.over:
        seat = game.movers()[-1]
        advice = advise(LEVELS[seat], game.view(seat), game.legal(seat), 7, effort=0.03)
        game.play(seat, advice.move)
    print(game.record().dumps())
    print(simulate(Trial(name, ["random", "easy", "normal", "otto"], rules=rules), 4).rows)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_node(folder):
    return os.environ


def without_node(folder):
    programs = folder / "bin"
    programs.mkdir()
    for name in ("git", "sh"):
        (programs / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(programs)}


def git_url(source):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def sdist(source):
    run(sys.executable, "-m", "build", "--sdist", source)
    return next(source.glob("dist/*.tar.gz"))


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, without what git ignores: so with no built client."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def fetch(url):
    with urlopen(url) as reply:
        return reply.headers.get_content_type(), reply.read().decode("latin-1")


def fetch_assets(url, text):
    """Fetch all that a page or its style sheet links to, and yield each one's type."""
    for link in re.findall(r'(?:src="|href="|url\()([^")]+)', text):
        kind, body = fetch(urljoin(url, link))
        assert body
        assert kind != "text/html", f"{link} is missing"
        yield kind
        if kind == "text/css":
            yield from fetch_assets(urljoin(url, link), body)


@pytest.mark.long
@pytest.mark.parametrize(
    ("pack", "machine"), [(git_url, without_node), (git_url, with_node), (sdist, without_node)]
)
def test_an_install_serves_the_page_and_a_game(pack, machine, source, tmp_path):
    env = machine(tmp_path)
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", *INSTALL, "-c", ROOT / "constraints.txt", pack(source), env=env)
    shutil.rmtree(source)
    # The machine without Node has no C compiler either.
    build = "(compiled)" if machine is with_node else "(pure Python)"
    assert build in run(programs / "boomtable", "--version")
    assert_it_serves([programs / "boomtable"], env, tmp_path)


def install_a_wheel(source, site, **settings):
    """Returns the environment in which Python imports Boomtable from that wheel."""
    if not (ROOT / CLIENT).exists():
        pytest.skip("the web client is not built")
    # As in an sdist, the client is there already. The test above builds it.
    shutil.copytree(ROOT / CLIENT, source / CLIENT)
    (source / "PKG-INFO").write_text("Name: boomtable\nVersion: 0\n")
    run(sys.executable, "-m", "build", "--wheel", source, env=os.environ | settings)
    wheel = next(source.glob("dist/*.whl"))
    run(sys.executable, "-m", "pip", *INSTALL, "--no-deps", "--target", site, wheel)
    shutil.rmtree(source)
    env = os.environ | {"PYTHONPATH": str(site)}
    where = run(sys.executable, "-c", "import boomtable; print(boomtable.__file__)", env=env)
    assert where.startswith(str(site))
    return env


@pytest.mark.first
def test_a_wheel_built_with_no_compiler_serves_the_page_and_a_game(source, tmp_path):
    env = install_a_wheel(source, tmp_path / "site", CC=str(tmp_path / "no-compiler"))
    assert_it_serves([sys.executable, "-m", "boomtable"], env, tmp_path)
    assert "(pure Python)" in run(sys.executable, "-m", "boomtable", "--version", env=env)


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
@pytest.mark.timeout(900)
@pytest.mark.first
@pytest.mark.compiles
def test_a_wheel_is_compiled_and_keeps_the_same_rules(source, tmp_path, scale):
    env = install_a_wheel(source, tmp_path / "site", MYPYC_OPT_LEVEL=scale("0", "3"))
    compiled = {"env": env, "cwd": ROOT}
    assert_it_serves([sys.executable, "-m", "boomtable"], env, tmp_path)
    assert "(compiled)" in run(sys.executable, "-m", "boomtable", "--version", **compiled)
    tests = ["tests/rules", "tests/solver", "tests/bots/test_advice.py", "tests/test_library.py"]
    tests += [f"tests/released/test_{name}.py" for name in ("environments", "games", "tables")]
    tests += ["tests/server/test_pings.py"]
    tests += ["tests/lab/test_loop.py"]
    tests += ["tests/rl/test_batch.py", "tests/rl/test_vector.py"]
    tests += [f"tests/tables/test_{name}.py" for name in TABLE_TESTS]
    tests += scale(["--ignore", "tests/rules/test_properties.py"], [])  # GAMES covers their ground
    run(sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *tests, **compiled)
    assert run(sys.executable, "-c", GAMES, **compiled) == run(sys.executable, "-c", GAMES)


@pytest.mark.long
def test_the_lowest_versions_that_we_allow_work(source, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", *INSTALL, "uv")
    python, pinned = programs / "python", ["-c", ROOT / "constraints.txt"]
    env = os.environ | {"HATCH_BUILD_NO_HOOKS": "1", "PYTHONPATH": ""}
    uv = [programs / "uv", "pip", "install", "--python", python]
    # Wheels alone, so that a newer Python gets the lowest that was made for it.
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    lowest += ["--no-binary", "http-ece"]  # it is plain Python, and has no wheel
    run(*uv, *lowest, "-r", source / "pyproject.toml", *(f"--extra={name}" for name in EXTRAS))
    run(*uv, *pinned, "pytest", "pytest-asyncio", "pytest-timeout")
    run(*uv, "--no-deps", "--editable", source, env=env)
    if sys.version_info < (3, 12):
        listed = json.loads(run(programs / "pip", "list", "--format", "json"))
        found = {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}
        bounds = lower_bounds()
        assert {name: found[name] for name in bounds} == bounds

    flags = ["--tempo", "50", "--log-format", "json", "--log-level", "info", "--metrics-port", "0"]
    with Server(tmp_path / "t.db", *flags, program=[programs / "boomtable"], env=env) as server:
        asyncio.run(play_game(server.url, "countdown", rules={"rounds": 1}))
        assert "ready" in [json.loads(line).get("event") for line in server.log().splitlines()]
    run(python, "-m", "pytest", *LEAN_ON_LIBRARIES, cwd=source, env=env)


def lower_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [line for name in EXTRAS for line in project["optional-dependencies"][name]]
    return {
        canonicalize_name(each.name): Version(bound.version)
        for each in map(Requirement, project["dependencies"] + extras)
        for bound in each.specifier
        if bound.operator == ">=" and (not each.marker or each.marker.evaluate())
    }


def assert_it_serves(program, env, tmp_path):
    with Server("tables.db", "--tempo", "50", program=program, cwd=tmp_path, env=env) as server:
        kind, page = fetch(server.url)
        assert kind == "text/html"
        kinds = set(fetch_assets(server.url, page))
        assert "text/css" in kinds
        assert any("javascript" in kind for kind in kinds)
        for name in BOXES:
            assert "Ruling" in server.call(f"/api/games/{name}/rules")["html"]
        played = asyncio.run(play_game(server.url, "countdown", rules={"rounds": 1}))
    assert last_position(Record.loads(json.dumps(played))).over

    assert run(*program, "site", "public", cwd=tmp_path, env=env) == ""
    worker = (tmp_path / "public/sw.js").read_text("utf-8")
    stored = re.findall(r"""url["']?: ?["'`]([\w./-]+)["'`]""", worker)
    assert {".wasm", ".zip", ".png", ".html"} <= {Path(name).suffix for name in stored}
    assert all((tmp_path / "public" / name).is_file() for name in stored)
