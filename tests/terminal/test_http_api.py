"""Links as people paste them, and one seat for one person."""

import pytest

from boomtable import protocol
from boomtable.terminal import http_api
from boomtable.terminal.link import TableError
from tests.terminal.joining import open_table

HOST = "https://cards.example.org"


@pytest.mark.parametrize(
    ("text", "origin", "token"),
    [
        (f"{HOST}/t/KMR4W7X.", HOST, None),
        (f"Come and play Boom/Kaboom: {HOST}/t/KMR4W7X. See you at 8!", HOST, None),
        (f"Rules at {HOST}/rules, table at <{HOST}/t/KMR4W7X/>", HOST, None),
        (f"here:{HOST}/t/KMR4W7X?from=chat", HOST, None),
        (f"[{HOST}/t/KMR4W7X]({HOST}/t/KMR4W7X)", HOST, None),
        (f"“{HOST}/tv/KMR4W7X”\n", HOST, None),
        (f"来玩{HOST}/t/KMR4W7X。好吗", HOST, None),
        (f"{HOST}/cards/t/KMR4W7X", f"{HOST}/cards", None),
        (f"(mine: {HOST}/t/x/t/KMR4W7X#seat=a-b_).", f"{HOST}/t/x", "a-b_"),
        ("Try '192.168.1.20:8321/t/KMR4W7X', Ann", "http://192.168.1.20:8321", None),
        ("[::1]:8321/t/KMR4W7X!", "http://[::1]:8321", None),
    ],
)
def test_a_link_is_found_in_what_was_pasted(text, origin, token):
    address = http_api.Address.read(text)
    assert address == http_api.Address(origin, "KMR4W7X", token)
    assert address.api == f"{origin}/api/tables/KMR4W7X"
    assert http_api.Address.read(address.link) == address


@pytest.mark.parametrize("text", ["", "KMR4W7X", f"{HOST}/t/.", "ftp://host/t/KMR4W7X", "/t/ABC"])
def test_what_holds_no_link_is_refused(text):
    with pytest.raises(TableError, match="not a table's link"):
        http_api.Address.read(text)


async def test_a_lost_reply_gives_one_seat(origin, monkeypatch):
    table = await open_table(origin, protocol.NewTable("kaboom", ["human"] * 3))
    call, lost = http_api._call, []

    async def lose_the_first_reply(*arguments):
        reply = await call(*arguments)
        if not lost:
            lost.append(reply)
            raise TableError("no-server", "No server answers.")
        return reply

    monkeypatch.setattr(http_api, "_call", lose_the_first_reply)
    monkeypatch.setattr(http_api, "RETRY_SECONDS", 0)
    seat = await http_api.sit(http_api.Address(origin, table.code), "Ann")

    assert seat.token == lost[0].token
    assert [each.name for each in (await http_api.look(seat)).seats] == ["Ann", "", ""]
