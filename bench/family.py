"""Does a family's page stay quick as its history grows?

Run from the repository's root: python -m bench.family

Each size has a server of its own, on SQLite. The games go in as a member's device would send them,
and the times are those of whole requests over loopback.
"""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from boomtable import new_game
from boomtable.games import NAMES
from tests.serving import Server

SIZES = (1000, 10_000)
PEOPLE = ["Ann", "Ben", "Cy", "Dee", "Eli"]
AT_ONCE = 200
REQUESTS = 200
RESTARTS = 5


def games(count: int) -> list[dict[str, Any]]:
    """With records as long as those of real games."""
    dice, events, made = random.Random(1), {}, []
    for name in NAMES:
        game = new_game(name, players=3, seed=1)
        while not game.over and len(game.record().events) < 300:
            seat = dice.choice(game.movers())
            game.play(seat, dice.choice(game.legal(seat)))
        events[name] = json.loads(game.record().dumps())["events"]
    for number in range(count):
        name = dice.choice(NAMES)
        players = [
            {"name": who, "bot": None, "score": 9 - seat, "won": seat == 0}
            for seat, who in enumerate(dice.sample(PEOPLE, 3))
        ]
        record = json.dumps({"game": name, "number": number, "events": events[name]})
        made.append(
            {"id": f"pad-{number}", "revision": 0, "deletions": 0, "kind": "pad", "game": name}
            | {"at": 1_700_000_000_000 + number * 3_600_000, "rules": {}, "players": players}
            | {"own": [], "code": None, "record": record}
        )
    return made


def timed(server: Server, path: str, token: str, body: object = None) -> float:
    began = time.perf_counter()
    server.call(path, body, token)
    return (time.perf_counter() - began) * 1000


def measure(count: int, folder: Path) -> dict[str, float]:
    with Server(str(folder / f"{count}.db")) as server:
        founded = server.call("/api/families", {"name": "Home", "member": PEOPLE[0]})
        home, token = f"/api/families/{founded['code']}", founded["token"]
        for name in PEOPLE[1:]:
            server.call(f"{home}/members", {"invite": founded["invite"], "name": name})
        history = games(count)
        for start in range(0, count, AT_ONCE):
            server.call(f"{home}/history", {"games": history[start : start + AT_ONCE]}, token)
        assert server.call(home, None, token)["total"] == count
        page = statistics.median(timed(server, home, token) for _ in range(REQUESTS))

        sync, since = "/api/people/me/sync", dict[str, str]()
        asked = {"since": since, "records": False}
        while changes := (reply := server.call(sync, asked, token))["changes"]:
            since |= {each["source"]: each["cursor"] for each in changes}
        synced = statistics.median(timed(server, sync, token, asked) for _ in range(REQUESTS))

        firsts = []
        for _ in range(RESTARTS):
            server.kill()
            server.start()
            firsts.append(timed(server, home, token))
    return {
        "The page, ms": page,
        "The page, first after a restart, ms": statistics.median(firsts),
        "A sync with nothing new, ms": synced,
        "Its request's body, bytes": len(json.dumps(asked)),
        "Its reply's body, bytes": len(json.dumps(reply)),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(count, Path(folder)) for count in SIZES)
    print(f"{'Games':40}{SIZES[0]:>8}{SIZES[1]:>8}   ratio")
    for what in small:
        print(f"{what:40}{small[what]:8.1f}{large[what]:8.1f}{large[what] / small[what]:8.2f}")


if __name__ == "__main__":
    main()
