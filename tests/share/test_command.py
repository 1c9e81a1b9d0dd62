"""``boomtable --share`` as a whole process, against stand-ins for the tunnel programs."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import aiohttp
import psutil
import pytest
from click.testing import CliRunner

from boomtable import BoomtableError
from boomtable.cli import app
from boomtable.server.share.choice import installed
from tests.client import Player

# The real command, without the wait for a new name to be published.
HURRIED = (
    "from boomtable.server.share.cloudflared import Cloudflared; Cloudflared.head_start = 0;"
    "from boomtable.cli import main; main()"
)


@contextmanager
def shared(programs, *flags):
    programs.add("browser", f'echo "$1" > "{programs.folder}/opened"')
    os.mkfifo(programs.folder / "opened")
    command = [sys.executable, "-c", HURRIED, *flags, "--port", "0", "--db", "tables.db"]
    with subprocess.Popen(
        command,
        cwd=programs.folder,
        env=os.environ | {"BROWSER": "browser"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: [
            signal.signal(it, signal.SIG_DFL) for it in (signal.SIGHUP, signal.SIGINT)
        ],
    ) as process:
        try:
            yield process
        finally:
            process.kill()
        assert "Traceback" not in process.stderr.read()


def welcome(process, programs):
    """What it printed, its link, and what the browser was sent to."""
    told = ""
    while "Ctrl-C" not in told:
        line = process.stdout.readline()
        assert line, told + process.stderr.read()
        told += line
    url = re.search(r"scan this or open (\S+)", told)[1]
    return told, url, (programs.folder / "opened").read_text().strip()


def ends(process):
    deadline = time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.01)
    return True


async def test_a_game_night_goes_on_at_a_new_link_when_the_tunnel_dies(programs):
    programs.install("cloudflared")
    table = {"game": "boom", "seats": ["human", "human"]}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=programs.trust)) as http:

        async def post(path, body, token=None):
            bearer = {"Authorization": f"Bearer {token}"} if token else {}
            async with http.post(url + path, json=body, headers={"Origin": url} | bearer) as reply:
                return await reply.json()

        async def become_owner():
            page, _, key = opened.partition("#key=")
            assert page == f"{url}/owner"
            return (await post("/api/owner", {"key": key, "how": "link"}))["token"]

        async def invitation():
            reply = await http.get(f"{url}/api/tables/{code}/invite")
            return [link["url"] for link in (await reply.json())["links"]]

        with shared(programs, "--share") as process:
            told, url, opened = welcome(process, programs)
            assert "no place for slow games, families or installing the app" in told
            assert "█" in told
            assert re.findall(r"\S+#key=[\w-]+", told) == [opened]
            assert (await post("/api/tables", table))["code"] == "private"
            owner = await become_owner()
            code = (await post("/api/tables", table, owner))["code"]
            seat = (await post(f"/api/tables/{code}/seats", {"name": "Ann"}))["token"]
            await post(f"/api/tables/{code}/holder", {"tokens": [seat]}, owner)
            assert await invitation() == [f"{url}/t/{code}"]
            seat = (await post(f"/api/tables/{code}/seats", {"name": "Ben"}))["token"]
            assert (await Player(http, url, code, seat).connect(origin=url)).state
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await Player(http, url, code).connect(origin="https://elsewhere.example")

            os.kill(programs.pid, signal.SIGKILL)
            told, url, opened = welcome(process, programs)
            assert "The link has changed" in told
            assert await invitation() == [f"{url}/t/{code}"]
            # Neither browser has any token at the new address.
            held = await post(f"/api/tables/{code}/holder", {"tokens": []}, await become_owner())
            ann = await Player(http, url, code, held["seats"][0]["token"]).connect(origin=url)
            await post(f"/api/tables/{code}/claims", {"seat": 1, "token": (seat := "b" * 32)})
            asked = await ann.until(lambda state: state["you"].get("aside"))
            await ann.ask("vouch", claim=asked["you"]["aside"]["claims"][0]["id"], yes=True)
            ben = await Player(http, url, code, seat).connect(origin=url)
            assert (ann.state["you"]["seat"], ben.state["you"]["seat"]) == (0, 1)

            tunnel = psutil.Process(programs.pid)
            os.killpg(process.pid, signal.SIGINT)  # as a terminal sends Ctrl-C
            assert (process.wait(), tunnel.is_running()) == (0, False)
            assert "closed" not in process.stdout.read()


@pytest.mark.parametrize(
    "ending",
    [
        "SIGHUP",
        "SIGKILL",
        *(pytest.param(it, marks=pytest.mark.long) for it in ("SIGTERM", "both")),
    ],
)
def test_the_tunnel_ends_with_the_server(programs, ending):
    programs.install("tailscale")
    with shared(programs, "--tunnel", "tailscale", "--no-private") as process:
        told, url, opened = welcome(process, programs)
        assert (opened, "same every time" in told, "Anyone who" in told) == (url, True, True)
        tunnel = psutil.Process(programs.pid)
        tether = tunnel.parent()
        if ending == "both":
            tether.suspend()
            process.kill()
            tether.kill()
        else:
            process.send_signal(getattr(signal, ending))
        assert process.wait() == (0 if ending in ("SIGHUP", "SIGTERM") else -signal.SIGKILL)
        assert ends(tunnel)
        assert ends(tether)


@pytest.mark.long
def test_with_no_tunnel_it_says_why_and_fails(programs):
    programs.install("tailscale", "NeedsLogin")
    with shared(programs, "--share") as process:
        told = process.stdout.read()
        assert (process.wait(), "not logged in" in told, "scan" in told) == (1, True, False)
        assert "nothing is shared" in process.stderr.readline()


@pytest.mark.parametrize(
    ("system", "advice"),
    [("darwin", "brew install cloudflared"), ("win32", "winget install"), ("linux", ".deb")],
)
def test_with_neither_installed_it_says_how_to_get_them(programs, monkeypatch, system, advice):
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(BoomtableError, match=rf"{advice}.*tailscale.com/download/"):
        installed(None)


@pytest.mark.parametrize(
    ("flags", "status", "sentence"),
    [
        (["--share"], 1, "Sharing needs a tunnel program"),
        (["--tunnel", "tailscale"], 1, "tailscale is not installed"),
        (["--tunnel", "ngrok"], 2, "cloudflared"),
        (["--share", "--local"], 2, "--local"),
        (["--share", "serve"], 2, "takes no command"),
        (["--share", "--public-url", "https://cards.example.org"], 2, "--public-url"),
    ],
)
def test_what_cannot_work_is_refused_before_a_store_is_made(programs, flags, status, sentence):
    db = programs.folder / "tables.db"
    done = CliRunner().invoke(app, [*flags, "--db", str(db)], env={"COLUMNS": "200"})
    assert (done.exit_code, sentence in done.stderr, db.exists()) == (status, True, False)
