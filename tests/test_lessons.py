"""The lessons, as the server sends them."""

import json
from dataclasses import replace
from urllib.error import HTTPError

import pytest

from boomtable.games import BOXES
from boomtable.games.errors import IllegalMoveError
from boomtable.lessons import SCRIPTS
from boomtable.lessons.rehearsal import rehearse
from boomtable.lessons.script import Step
from tests.serving import Server

SHOWN = {
    "boom": [
        "Player played a 4",
        "Player played a 2",
        "Player played a Wild",
        "Player played a Shelter",
        "Player played a Pause",
        "Boom! Player scored 15",
        "Player led a 5",
    ],
    "kaboom": [
        "Player put King, King and King face up",
        "Player played two 7s",
        "Four 7s cleared",
        "Player played a 2",
        "The 10 cleared",
        "Player played a wild 3",
        "Player picked up",
        "Player played three Kings",
        "Player flipped",
        "Player won",
    ],
    "countdown": [
        "Player discarded five 10s",
        "Player took",
        "Player drew",
        "Player called Countdown",
        "Player called Blastoff",
    ],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons") / "tables.db") as server:
        yield server


@pytest.fixture(params=BOXES)
def game(request):
    return request.param


@pytest.fixture
def lesson(server, game):
    return server.call(f"/api/lessons/{game}")


def steps_of(lesson):
    return [step for scene in lesson["scenes"] for step in scene["steps"]]


def test_every_move_asked_for_is_legal_on_the_table_shown(lesson):
    for scene in lesson["scenes"]:
        state = scene["state"]
        for made in (made for step in scene["steps"] for made in step["moves"]):
            assert made["move"] is None or made["move"] in state["legal"]
            assert made["state"]["view"]["moves"] == state["view"]["moves"] + 1
            state = made["state"]


def test_every_special_card_and_call_is_played(game, lesson):
    states = [made["state"] for step in steps_of(lesson) for made in step["moves"]]
    told = " ".join(news["text"] for state in states for news in state["news"])
    assert [thing for thing in SHOWN[game] if thing not in told] == []


@pytest.mark.parametrize("game", ["kaboom"])
def test_what_is_said_of_a_blind_flip_is_true_of_the_table(lesson):
    scene = lesson["scenes"][-1]
    view = scene["state"]["view"]
    for step in scene["steps"]:
        assert "middle" not in step["say"] or len(view["face_down"][0]) == 3
        assert "means picking up" not in step["say"] or view["pile"]
        assert "empty pile" not in step["say"] or not view["pile"]
        view = step["moves"][-1]["state"]["view"] if step["moves"] else view


def test_a_lesson_is_brief(lesson):
    steps = steps_of(lesson)
    assert len(steps) <= 20
    assert [step["say"] for step in steps if len(step["say"]) > 70] == []


def test_a_script_that_breaks_a_rule_cannot_be_served():
    script = SCRIPTS["boom"]
    scene = replace(script.scenes[0], steps=[Step("Tap Shelter.", "card-shelter", you="shelter")])
    with pytest.raises(IllegalMoveError, match="only goes on a 1 or a 2"):
        rehearse(replace(script, scenes=[scene]))


@pytest.mark.parametrize(
    ("game", "step", "button", "answers"),
    [
        ("boom", 0, "card-2", ["That fits too! But try this first."]),
        ("boom", 0, "card-shelter", ["Good try! A Shelter only goes on a 1 or a 2."]),
        ("kaboom", 0, "card-7", []),
        ("kaboom", 5, "card-5", ["Good try! You need a 7 or higher."]),
    ],
)
def test_the_rules_answer_a_stray_tap(lesson, step, button, answers):
    given = steps_of(lesson)[step]["answers"]
    assert [answer for name, answer in given.items() if name == button] == answers


@pytest.mark.parametrize(
    ("name", "body", "status", "words"),
    [("bom", None, 400, "There is no game 'bom'"), ("boom", {}, 405, "method not allowed")],
)
def test_a_bad_request_gets_a_sentence(server, name, body, status, words):
    with pytest.raises(HTTPError) as refused:
        server.call(f"/api/lessons/{name}", body)
    with refused.value as reply:
        assert reply.status == status
        assert words in json.load(reply)["error"]
