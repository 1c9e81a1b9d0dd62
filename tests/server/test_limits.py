"""Limits sit above real use, and past them comes a quick, clear refusal."""

import asyncio
import logging
import socket
from dataclasses import fields
from pathlib import Path

import aiohttp
import pytest

from boomtable.games.errors import BoomtableError
from boomtable.server.settings import Settings
from boomtable.service.rates import MINUTE, Allowance, Bucket
from tests.client import Player, seat_players
from tests.tables.stage import Stage

TABLE = {"game": "boom", "seats": ["human", "human"]}
TWO = ["human", "human"]


async def status_and_code(reply):
    return reply.status, (await reply.json()).get("code")


async def test_a_classroom_behind_one_address_is_within_every_limit(url, http):
    tables = await asyncio.gather(
        *(seat_players(http, url, "kaboom", ["human"] * 8) for _ in range(30))
    )
    assert sum(bool(player.state["legal"]) for _, players in tables for player in players) == 240


def test_twenty_taps_a_second_never_run_out():
    bucket = Bucket(Settings().max_moves, 1, now=0)
    assert all(bucket.take(tap / 20) for tap in range(20 * 3600))


async def test_an_allowance_comes_back_with_time_and_is_then_forgotten(stage):
    guesses = Allowance(2, MINUTE, stage.clock)
    assert [guesses.take("a") for _ in range(3)] == [True, True, False]
    assert guesses.take("b")
    await stage.clock.advance(30)
    assert [guesses.take("a") for _ in range(2)] == [True, False]
    await stage.clock.advance(61)
    guesses.take("c")
    assert list(guesses._buckets) == ["c"]


async def test_too_many_moves_are_refused_and_then_the_socket_is_closed(serve, http):
    _, (_, ben) = await seat_players(http, await serve(max_moves=1), "countdown", TWO)
    codes = []

    async def drum():
        for _ in range(100):
            codes.append((await ben.move("countdown"))["code"])

    with pytest.raises(ConnectionResetError, match="too many"):
        await drum()
    assert (codes[0], codes[-1]) == ("not-your-turn", "too-fast")


async def test_too_big_a_message_or_body_is_refused(url, http):
    _, (ann, _) = await seat_players(http, url, "countdown", TWO)
    with pytest.raises(ConnectionResetError, match="1009"):
        await ann.move("x" * 5000)
    reply = await http.post(f"{url}/api/tables", json={**TABLE, "note": "x" * 20_000})
    assert await status_and_code(reply) == (413, "too-big")


async def test_too_many_new_tables_are_refused(serve, http):
    url = await serve(max_new_tables=1)
    assert (await http.post(f"{url}/api/tables", json=TABLE)).ok
    reply = await http.post(f"{url}/api/tables", json=TABLE)
    assert await status_and_code(reply) == (429, "too-many-tables")


async def test_a_full_server_makes_way_only_by_letting_an_empty_table_go(store):
    stage = Stage(store, max_tables=1)
    (ann,) = await stage.table("kaboom", "human easy")
    with pytest.raises(BoomtableError, match="Every table"):
        await stage.table("kaboom", "human easy")
    await ann.leave()
    assert await stage.table("kaboom", "human easy")


async def test_a_table_cannot_grow_for_ever(store):
    ann, _ = await Stage(store, max_log=6).table("countdown")
    assert (await ann.move(ann.legal[0]))["type"] == "accepted"
    assert (await ann.move(ann.legal[0]))["code"] == "table-too-long"


@pytest.mark.parametrize("limit", ["max_sockets", "max_address_sockets"])
async def test_too_many_sockets_are_refused(serve, http, limit):
    url = await serve(**{limit: 2})
    code, _ = await seat_players(http, url, "boom", TWO)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await Player(http, url, code).connect()


async def test_spectators_cannot_crowd_out_a_player(serve, http):
    url = await serve(max_spectators=1)
    code, (ann, _) = await seat_players(http, url, "boom", TWO)
    watcher = await Player(http, url, code).connect()
    with pytest.raises(ConnectionResetError, match="Too many people"):
        await Player(http, url, code).connect()
    assert (await ann.connect()).state["you"]["seat"] == 0
    assert watcher.state["you"]["seat"] is None


async def test_a_guesser_learns_nothing_more_but_players_beside_them_can_rejoin(serve, http):
    url = await serve(max_guesses=1)
    code, (ann, _) = await seat_players(http, url, "boom", TWO)
    assert (await http.get(f"{url}/api/tables/CCCCCCC")).status == 404
    for tried in (code, "CCCCCCC"):
        reply = await http.get(f"{url}/api/tables/{tried}")
        assert await status_and_code(reply) == (429, "too-many-guesses")
        with pytest.raises(ConnectionResetError, match="wrong codes"):
            await Player(http, url, tried, "guess").connect()
    assert (await ann.connect()).state["you"]["seat"] == 0


async def test_guesses_sent_all_at_once_get_no_more_answers(serve, http):
    url = await serve(max_guesses=2)
    replies = await asyncio.gather(*(http.get(f"{url}/api/tables/CCCCCCC") for _ in range(20)))
    assert [reply.status for reply in replies].count(404) == 2


@pytest.mark.parametrize("host", ["a:b", "x" * 3000])
async def test_an_invite_needs_a_real_host(url, http, host):
    code, _ = await seat_players(http, url, "boom", TWO)
    reply = await http.get(f"{url}/api/tables/{code}/invite", headers={"Host": host})
    assert await status_and_code(reply) == (400, "bad-request")


@pytest.mark.parametrize(("proxies", "second"), [(None, 429), (["127.0.0.0/8"], 200)])
async def test_a_forwarded_address_counts_only_from_a_named_proxy(serve, http, proxies, second):
    url = await serve(max_new_tables=1, trusted_proxy=proxies)

    async def status(forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return (await http.post(f"{url}/api/tables", json=TABLE, headers=headers)).status

    assert await status("192.0.2.1") == 200
    assert await status("192.0.2.2") == second
    assert await status("198.51.100.9, 192.0.2.1") == 429  # the visitor wrote the first part


async def test_another_sites_page_is_refused(url, http):
    code, _ = await seat_players(http, url, "boom", TWO)
    for origin in ("https://example.org", "null", ""):
        reply = await http.post(f"{url}/api/tables", json=TABLE, headers={"Origin": origin})
        assert await status_and_code(reply) == (403, "foreign-origin")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Player(http, url, code).connect(origin="https://example.org")
    assert await Player(http, url, code).connect(origin=url)


async def test_every_reply_carries_the_content_security_policy(url, http):
    for path in ("/", "/api/games", "/api/nothing"):
        policy = (await http.get(url + path)).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")


async def test_a_slow_reader_is_dropped_and_holds_nobody_up(serve, http):
    url = await serve(max_backlog=20_000, max_moves=10**6)
    code, (ann, ben) = await seat_players(http, url, "kaboom", TWO)
    ben.socket._conn.transport.pause_reading()
    for guest in serve.node.service.registry.tables[code].presence.guests:
        line = guest._wire.put.__self__._transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    for turn in range(5000):
        assert (await ann.ask("setup", turn_seconds=500 + turn % 2))["type"] == "done"
        if not ann.state["table"]["seats"][1]["present"]:
            break
    assert not ann.state["table"]["seats"][1]["present"]
    ben.socket._conn.close()


async def test_no_token_reaches_the_log(serve, http, caplog):
    caplog.set_level(logging.INFO)
    url = await serve()
    code, (ann, _) = await seat_players(http, url, "boom", TWO)
    reader, writer = await asyncio.open_connection("127.0.0.1", serve.node.settings.port)
    writer.write(f"GET / HTTP/1.1\r\nAuthorization Bearer {ann.token}\x00\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    await http.post(f"{url}/api/tables/{code}/start", headers={"Authorization": ann.token})
    assert ann.token not in caplog.text
    assert "Traceback" not in caplog.text


def test_the_docs_state_every_limit_and_time():
    docs = (Path(__file__).parents[2] / "docs/hosts/operating.md").read_text("utf-8")
    for each in fields(Settings):
        if each.name.startswith("max_") or each.name.endswith(("_seconds", "_days")):
            assert f"| `--{each.name.replace('_', '-')}` | {each.default:.12g} |" in docs
