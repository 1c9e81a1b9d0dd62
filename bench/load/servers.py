"""The servers under test, and how each is started."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import aiohttp

from bench.load.boomtable_client import BoomtableClient
from bench.load.peer_client import PeerClient
from bench.load.table import Client, LoadError
from scripts import npm
from tests.serving import Server

PEER = Path(__file__).parent / "peer"

# All the load comes from one address, and far faster than people play.
RAISED = ["moves", "sockets", "address-sockets", "tables", "new-tables"]
FLAGS = ["--tempo=1000000", *(f"--max-{limit}=1000000" for limit in RAISED)]


class Contender(NamedTuple):
    name: str
    about: str
    server: Callable[..., Server]
    """Given an empty folder, and arguments for ``Popen``."""
    client: Callable[[aiohttp.ClientSession, str], Client]
    """Given the server's URL."""


def boomtable(game: str, db: str | None = None, linger: bool = False) -> Contender:
    """Unless tables may ``linger``, one that is left goes from memory at once, like the peer's."""
    flags = FLAGS if linger else [*FLAGS, "--idle-seconds=1"]

    def server(folder: Path, **popen: object) -> Server:
        return Server(db or folder / "load.db", *flags, **popen)

    store = db.partition("://")[0] if db else "SQLite"  # a URL may hold a password
    about = f"{_said(sys.executable, '-m', 'boomtable', '--version')}, {game}, {store}"
    return Contender("Boomtable", about, server, partial(BoomtableClient, game=game))


def build(game: str, folder: Path) -> Contender:
    """Boomtable as some other folder holds it, such as one that scripts/compile.py has filled."""
    if not (folder / "boomtable").is_dir():
        raise LoadError(f"{folder} holds no folder called boomtable.")
    usual, env = boomtable(game), os.environ | {"PYTHONPATH": str(folder.resolve())}
    return usual._replace(
        name=folder.name, about=str(folder), server=partial(usual.server, env=env)
    )


def peer(files: bool = False, wipe: bool = False) -> Contender:
    """Only with ``wipe`` does it free a finished match, which costs it four more requests."""
    node = shutil.which("node")
    if node is None:
        raise LoadError("boardgame.io needs Node. Install it, or pass --only boomtable.")
    installed = PEER / "node_modules/.package-lock.json"
    locked = PEER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        npm.main(["ci", "--prefix", str(PEER), "--no-audit", "--no-fund", "--loglevel=error"])

    def server(folder: Path, **popen: object) -> Server:
        env = os.environ | {"NODE_ENV": "production"}
        program = (node, str(PEER / "server.js"))
        return Server(folder if files else "memory", program=program, env=env, **popen)

    version = json.loads((PEER / "package.json").read_text())["dependencies"]["boardgame.io"]
    store = "FlatFile store, which never syncs" if files else "in-memory store"
    about = f"boardgame.io {version} on Node {_said(node, '--version')}, {store}"
    client = partial(PeerClient, wipe=wipe)
    return Contender("boardgame.io, files" if files else "boardgame.io", about, server, client)


def _said(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
