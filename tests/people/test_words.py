"""A note with a slow move, and the link of a call."""

import json

import pytest

from boomtable.tables.decisions.words import read_call_link
from tests.people.home import refused


async def move_with(guest, note):
    asked = {"type": "move", "id": note, "seen": guest.state["seq"], "move": guest.legal[0]}
    await guest.hear(json.dumps({**asked, "note": note}))
    return guest.answers(note)[-1].get("code")


async def test_a_note_goes_with_its_move_to_those_who_sit_there(home):
    ann, ben = await home.table("countdown", slow=True)
    watcher = await home.connect()
    for bad in ("x" * 141, "\u202egnirts", "\x00"):
        assert (await move_with(ann, bad), ann.state["seq"]) == ("bad-note", 1)
    assert await move_with(ann, " <b>Your\ngo!</b> ") is None
    assert ben.you["aside"]["notes"][0]["text"] == "<b>Your go!</b>"
    home.restart()
    assert (await home.connect(ben.token)).you["aside"] == ben.you["aside"]
    assert "Your go" not in str([watcher.inbox, await home.ask("describe", code=home.code)])


async def test_a_live_game_has_no_notes(home):
    ann, _ = await home.table("countdown")
    assert await move_with(ann, "Hello") == "bad-note"


async def test_the_host_sets_a_call_link_that_spectators_do_not_see(home):
    ann, ben = await home.table("countdown")
    watcher, url = await home.connect(), "https://meet.example/abc?x=1"
    assert await ben.do("call", url=url) == "not-host"
    assert await ann.do("call", url=url) == "done"
    assert ben.you["aside"]["call"] == {"url": url, "host": "meet.example"}
    assert "meet.example" not in str(watcher.inbox)
    await ann.do("call")
    assert ben.you["aside"] is None


@pytest.mark.parametrize(
    "url",
    [
        "http://meet.example",
        "javascript:alert(1)//https://meet.example",
        "https://meet.example@evil.example",
        "https://evil.example\\.meet.example",
        "https:///meet.example",
        "https://meet.example/a b",
        "https://meet.example/\u202e",
        "https://meet%2eexample",
        "https://meet.example/" + "x" * 300,
    ],
)
def test_only_a_plain_https_link_is_taken(url):
    with refused("bad-call-link"):
        read_call_link(url)


def test_a_host_that_only_looks_familiar_is_shown_as_it_is():
    link = read_call_link("HTTPS://z\u043e\u043em.example:8443/j")
    assert link.host.startswith("xn--")
    assert link.url == f"https://{link.host}:8443/j"
