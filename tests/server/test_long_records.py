"""Replays, reviews and retries of records that are long, or came from anywhere."""

import json
import random
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp.test_utils import TestClient, TestServer

from boomtable import new_game
from boomtable.record import Moved
from boomtable.server.http.app import make_app
from boomtable.server.node import Node
from boomtable.server.settings import Settings
from boomtable.service import Service
from boomtable.service.rates import HOUR
from boomtable.tables.log.names import read_name
from tests.tables.stage import FakeClock
from tests.workers import InlineWorkers


def boom(players, target):
    game = new_game("boom", players, seed=1, rules={"target": target})
    dice = random.Random(1)
    while not game.over:
        seat = dice.choice(game.movers())
        game.play(seat, dice.choice(game.legal(seat)))
    return game.record()


def last_move(record):
    return max(at for at, each in enumerate(record.events) if isinstance(each, Moved))


@pytest.fixture(scope="module")
def short():
    return boom(4, 50)


@pytest.fixture
def node(store):
    @asynccontextmanager
    async def serve(**settings):
        chosen, clock = Settings(**settings), FakeClock()
        server = Node(chosen, store, Service(clock, store, InlineWorkers(), chosen))
        async with TestClient(TestServer(make_app(server))) as client:

            async def post(path, record, **options):
                text = record if isinstance(record, bytes) else record.dumps()
                return await (await client.post(f"/api/{path}", data=text, **options)).json()

            yield server, post
        server.service.close()

    return serve


async def retried(server, post, record, query="seat=0"):
    opened = await post(f"retry?event={last_move(record)}&{query}", record)
    async with (await server.service.registry.find(opened["code"])).writer as table:
        return table


async def test_the_longest_boom_is_replayed_reviewed_and_tried_again(node):
    record = boom(8, 5000)
    for event in record.events:
        if isinstance(event, Moved):
            event.ms, event.beat = 1234, [0, 1]
    assert len(record.dumps()) > 2**19
    end = len(record.events)
    async with node() as (server, post):
        replay = await post(f"replay?frames={end - 1}-{end + 9}", record)
        assert [frame["view"]["over"] for frame in replay["frames"]] == [False, True]
        assert (await post("review", record))["races"]["won"]
        assert (await retried(server, post, record)).match.record.events[-1]


async def test_some_frames_are_just_as_they_are_among_all(node, short):
    async with node() as (_, post):
        whole = await post("replay", short, headers={"Accept-Encoding": "identity"})
        frames = whole["frames"]
        assert len(frames) - 1 == whole["events"] == len(short.events)
        some = await post("replay?frames=9,2-4,3,7-5,999999", short)
        assert some == whole | {"frames": [*frames[2:5], frames[9]]}
        for query in ("replay?frames=", "replay?frames=-1", "retry?event=1&speed=warp"):
            assert (await post(query, short))["code"] == "bad-request"


async def test_a_replay_points_out_a_person(node, short):
    told = replace(short, bots=["easy", "easy", None, None])
    untold = replace(short, players=["Gizmo", "Ann", "Rivet", "Ben"])
    async with node() as (_, post):
        assert [(await post("replay?frames=0", each))["person"] for each in (told, untold)] == [
            2,
            1,
        ]


async def test_a_retry_keeps_the_bots_and_the_speed(node, short):
    names, bots = ["Rivet", "Ann", "Ben", "Sprocket"], ["easy", None, None, "expert"]
    async with node() as (server, post):
        record = replace(short, players=names, bots=bots)
        table = await retried(server, post, record, "seat=1&speed=slow")
        assert [(chair.name, chair.bot) for chair in table.chairs] == [
            ("Rivet", "easy"),
            ("Ann", None),
            ("Gizmo", "normal"),
            ("Sprocket", "expert"),
        ]
        assert table.options.speed == "slow"
        table = await retried(server, post, replace(short, bots=["wizard"] * 4))
        assert [chair.bot for chair in table.chairs] == [None, *["normal"] * 3]


async def test_a_retry_takes_any_names(node, short):
    odd = ["", " ", "A" * 40 + " 2", "\u202eAnn\0", "\ud83d", "\u200b", "\u3164", "sprocket"]
    async with node() as (server, post):
        for name in odd:
            table = await retried(server, post, replace(short, players=[name] * 4))
            names = [chair.name for chair in table.chairs]
            assert len({read_name(each, 40).casefold() for each in names}) == 4


async def test_a_retry_leaves_room_in_the_log_for_a_move(node, short):
    event = last_move(short)
    for max_log, refusal in ((event + 4, None), (event + 3, "table-too-long")):
        async with node(max_log=max_log) as (_, post):
            reply = await post(f"retry?event={event}", short)
            assert (reply["code"] if "error" in reply else None) == refusal


async def test_what_an_address_stores_by_retrying_is_bounded_by_size(node, short):
    async with node(max_retry_bytes=len(short.dumps())) as (server, post):
        path = f"retry?event={last_move(short)}"
        replies = [await post(path, short) for _ in range(4)]
        assert "token" in replies[0]
        assert [each["code"] for each in replies[2:]] == ["too-many-tables"] * 2
        server.service.clock.now += 2 * HOUR
        assert "token" in await post(path, short)


async def test_a_wrong_file_is_refused_in_plain_words(node, short):
    illegal = json.loads(short.dumps())
    illegal["events"][1]["move"] = "snap"
    async with node(max_record=2**19) as (_, post):
        for path in ("replay", "review", "retry"):
            big = await post(path, b" " * 600_000)
            assert big["error"].startswith("This is not a saved Boomtable game")
            assert (big["code"], big["error"][-7:]) == ("too-big", "0.5 MB.")
            said = (await post(path, json.dumps(illegal).encode()))["error"]
            assert said.startswith("This file is damaged.")
            assert said.endswith("event 1.")
