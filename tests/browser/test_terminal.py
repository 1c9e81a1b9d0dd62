"""A terminal, a bot that has joined from one, and a browser at one table."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.players import countdown
from tests.browser.waiting import play_to_the_end
from tests.terminal.typist import play_plainly


@pytest.fixture(scope="module")
def tempo():
    return 100


def test_a_terminal_and_a_browser_finish_a_game(server, sit):
    rules = {"rounds": 1, "call_at": 20}
    table = server.call(
        "/api/tables", {"game": "countdown", "seats": ["human"] * 3, "rules": rules}
    )
    code = table["code"]
    ann = sit(code, "Ann")
    join = ["join", f"{server.url}/t/{code}"]
    with (
        ThreadPoolExecutor() as readers,
        play_plainly(*join, "--name", "Ben") as ben,
        play_plainly(*join, "--bot", "easy", "--once") as bot,
    ):
        told = [readers.submit(list, lines) for lines in (ben, bot)]
        for name in ("Ben", "Easy bot"):
            expect(ann.get_by_text(name).first).to_be_visible(timeout=60_000)
        server.call(f"/api/tables/{code}/start", {}, table["host_token"])
        play_to_the_end([ann], countdown.move)
        ben_saw, bot_saw = ("\n".join(each.result(30)) for each in told)

    assert "Ann discarded" in ben_saw
    assert "Game over." in ben_saw
    assert f"/t/{code}#seat=" in ben_saw
    assert "Ben discarded" in bot_saw
    assert "Easy bot discarded" in bot_saw
    assert sorted(server.call(f"/api/tables/{code}/record")["players"]) == [
        "Ann",
        "Ben",
        "Easy bot",
    ]
