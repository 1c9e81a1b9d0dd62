import json

import pytest

from tests.client import seat_players


async def test_a_message_may_be_exactly_as_big_as_the_limit(serve, http):
    _, [ann] = await seat_players(
        http, await serve(max_message=200), "kaboom", ["human", "bot:easy"]
    )
    message = json.dumps({"type": "break", "on": True, "id": "big"})
    await ann.socket.send_str(message.ljust(200))
    while (answer := await ann.receive()).get("id") != "big":
        pass
    assert answer["type"] == "done"
    await ann.socket.send_str(message.ljust(202))
    with pytest.raises(ConnectionResetError, match="1009"):
        await ann.until(lambda state: False)
