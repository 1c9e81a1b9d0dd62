"""Seeded fuzzing of everything that reads outside input. Only clear refusals may come back."""

import copy
import json
import logging
import random

import aiohttp
import pytest

import boomtable
from boomtable import BoomtableError, Record, RecordError
from boomtable.games import BOXES
from boomtable.server.process import serving
from boomtable.server.settings import Settings
from tests.client import seat_players

ODD = [
    *(None, True, -1, 0, 1, 7, 8, 9, 2**63, -(10**30), 1.5, 1e308, [], {}, [[]], [None], {"": {}}),
    *("", " ", "\x00", "\ud800", "{0}", "%s", "<b>", "٣", "²", "İ", "9" * 900, "play", "bot:"),
    *("boom", "kaboom", "human", "bot:easy", "pickup", "wild 9", {"deck": {"1": 10**9}}),
]
COMMANDS = [
    {"type": "move", "seen": 1, "move": "pause"},
    {"type": "setup", "game": "boom", "rules": {"target": 30}, "speed": "fast", "turn_seconds": 9},
    {"type": "set-seat", "seat": 2, "kind": "bot:easy"},
    {"type": "drop-seat", "seat": 2},
    {"type": "remove", "seat": 1},
    {"type": "start", "fill": "easy"},
    {"type": "stop"},
    {"type": "hint"},
    {"type": "take-back"},
    {"type": "swap-seats", "seat": 0, "other": 1},
    {"type": "react", "reaction": "wow"},
    {"type": "profile", "name": "Ann", "avatar": 1},
    {"type": "next", "seen": 1},
    {"type": "break", "on": True},
    {"type": "salt", "seed_hash": "00", "salt": "00" * 16},
    {"type": "hello", "token": None},
]


def bend(value, rng):
    """The same JSON, with one part of it made odd or taken out."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD)
    value = copy.copy(value)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.2:
        del value[key]
    else:
        value[key] = bend(value[key], rng)
    return value


def garble(data, rng):
    start = rng.randrange(len(data) + 1)
    noise = rng.choice([rng.randbytes(rng.randint(0, 3)), b"[" * 1500, b"9" * 900, b"\\ud800"])
    return data[:start] + noise + data[start + rng.randint(0, 5) :]


def spoil(value, rng):
    if rng.random() < 0.7:
        return json.dumps(bend(value, rng)).encode()
    return garble(json.dumps(value).encode(), rng)


def assert_clear(code, sentence):
    assert code.replace("-", "").isalpha()
    assert sentence.endswith((".", "?")), sentence
    assert sentence.isprintable(), sentence
    assert len(sentence) < 1200


def some_moves(name, rng):
    game = boomtable.new_game(name, 3, seed=1)
    for _ in range(12):
        seat = rng.choice(game.movers())
        game.play(seat, rng.choice(game.legal(seat)))
    return game


@pytest.mark.parametrize("name", BOXES)
def test_moves(name, scale):
    rng, refused = random.Random(1), 0
    game = some_moves(name, rng)
    words = sorted(
        {word for box in BOXES.values() for move in box.moves for word in str(move).split()}
    )
    words += [each for each in ODD if isinstance(each, str)]
    for _ in range(scale(3000, 100_000)):
        before = [game.view(seat) for seat in range(3)]
        try:
            game.play(rng.randint(-1, 3), " ".join(rng.choices(words, k=rng.randint(0, 4))))
        except BoomtableError as error:
            refused += 1
            assert_clear(error.code, str(error))
            assert [game.view(seat) for seat in range(3)] == before
    assert refused


@pytest.mark.parametrize("name", BOXES)
def test_records(name, scale):
    rng, codes = random.Random(2), set()
    good = json.loads(some_moves(name, rng).record().dumps())
    good["rules"] = {name: rule.default for name, rule in BOXES[name].rules.described().items()}
    good["fairness"] = {"seed_hash": "0" * 64, "seed": "0" * 64, "salts": ["0" * 32], "method": ""}
    for _ in range(scale(1000, 30_000)):
        try:
            record = Record.loads(spoil(good, rng))
            list(record.story())
            Record.loads(record.dumps()).verify()
        except RecordError as error:
            codes.add(error.code)
            assert_clear(error.code, str(error))
    assert len(codes) > 5


async def test_messages_and_requests(tmp_path, scale, caplog):
    rng, codes = random.Random(3), set()
    settings = Settings(db=str(tmp_path / "t.db"), port=0, max_moves=10**6, max_new_tables=10**6)
    async with serving(settings) as node, aiohttp.ClientSession() as http:
        url = f"http://127.0.0.1:{node.settings.port}"
        code, (ann, _) = await seat_players(http, url, "boom", ["human", "human", "bot:easy"])
        for _ in range(scale(1500, 30_000)):
            command = rng.choice(COMMANDS)
            sent = json.dumps(command).encode() if rng.random() < 0.2 else spoil(command, rng)
            await ann.socket.send_str(
                sent.decode(errors="replace").replace('"move",', '"move", "id": 1,', 1)
            )
            while (answer := await ann.receive())["type"] not in (
                "accepted",
                "done",
                "hinted",
                "refused",
            ):
                pass
            if answer["type"] == "refused":
                codes.add(answer["code"])
                assert_clear(answer["code"], answer["error"])
        bodies = {
            "": {"game": "boom", "seats": ["human", "bot:easy"], "rules": {"deck": {"1": 9}}},
            f"/{code}/seats": {"name": "Cy", "avatar": 3},
        }
        for _ in range(scale(400, 10_000)):
            path, body = rng.choice(list(bodies.items()))
            async with http.post(f"{url}/api/tables{path}", data=spoil(body, rng)) as reply:
                assert reply.status < 500
                if not reply.ok:
                    answer = await reply.json()
                    assert_clear(answer["code"], answer["error"])
    assert len(codes) > 5
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]
