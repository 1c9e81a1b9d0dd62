"""The terminal chooses cards as the page does."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from boomtable.terminal.boards import board_for
from boomtable.terminal.boards.board import key_of
from boomtable.terminal.situation import Situation

# The page's selection.test.ts reads the same cases.
FIRST_TAPS = Path(__file__).parents[2] / "web/src/games/kaboom/first-taps.json"


@pytest.fixture
def board(dealt):
    async def showing(game, legal, **view):
        async with dealt(game) as link:
            state = link.situation.state
        return board_for(Situation(replace(state, legal=legal, view=state.view | view)))

    return showing


@pytest.mark.parametrize("case", json.loads(FIRST_TAPS.read_text()), ids=lambda case: case["move"])
async def test_a_first_key_chooses_what_a_first_tap_does(board, case):
    hand = case["hand"].split()
    legal = [" ".join(["play", *hand[: count + 1]]) for count in range(len(hand))]
    kaboom = await board("kaboom", legal, hand=hand, powers=case["powers"], swapping=[], turn=0)
    kaboom.press(key_of(hand[0]))
    assert kaboom.press("enter") == case["move"]


async def test_the_face_up_card_that_goes_with_the_pile_must_be_chosen(board):
    view = {"hand": [], "face_up": [["4", "9"], []], "swapping": [], "turn": 0}
    kaboom = await board("kaboom", ["pickup 4", "pickup 9"], **view)
    assert kaboom.press("p") == "pickup"  # which the table refuses, and says why
    kaboom.press("9")
    assert kaboom.press("p") == "pickup 9"


async def test_a_wild_goes_one_step_even_when_any_number_fits(board):
    legal = [f"wild {number}" for number in range(1, 6)]
    boom = await board("boom", legal, hand=["wild"], count=3, wanted=[1, 2, 3, 4, 5])
    assert [boom.press("q"), boom.press("a")] == ["wild 4", "wild 2"]
