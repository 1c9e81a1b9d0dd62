"""Pings on a real socket, in both directions. A compiled wheel runs these too."""

from aiohttp import WSMsgType

from tests.client import seat_players


async def frames_until_the_pong(player):
    await player.socket.close()
    await player.connect(autoping=False)
    await player.socket.ping(b"anyone there?")
    frames = [await player.socket.receive(timeout=60)]
    while frames[-1].type not in (WSMsgType.PONG, WSMsgType.CLOSE, WSMsgType.CLOSED):
        frames.append(await player.socket.receive(timeout=60))
    return frames


async def test_a_clients_ping_is_answered_and_its_hello_needs_none_from_us(serve, http):
    _, [ann] = await seat_players(http, await serve(), "kaboom", ["human", "bot:easy"], start=False)
    *others, pong = await frames_until_the_pong(ann)
    assert (pong.type, pong.data) == (WSMsgType.PONG, b"anyone there?")
    assert WSMsgType.PING not in [frame.type for frame in others]


async def test_a_race_measures_a_round_trip_from_the_hello_on(serve, http):
    _, [ann] = await seat_players(http, await serve(), "boom", ["human", "bot:easy"], start=False)
    while (message := await ann.receive())["type"] != "pings":
        pass
    assert message["ms"][0] is not None
