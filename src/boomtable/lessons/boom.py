"""Boom's lesson: up, down, each special card, and the lead."""

from boomtable.games.boom import BOOM
from boomtable.lessons.script import Scene, Script, Step

RACE = Scene(
    yours="2 4 wild pause shelter  3  5 3 boom 2 1 4 3",  # the hand, the opening, the draws
    pips="3 1 2 4 4  2  3 3 2 2 1 1 4",
    steps=[
        Step("boom-lesson-no-turns"),
        Step("boom-lesson-up", "card-4", you="4", pip="3"),
        Step("boom-lesson-down", "card-2", you="2", pip="1"),
        Step("boom-lesson-shelter", "card-shelter", you="shelter", pip="2"),
        Step("boom-lesson-sheltered"),
        Step("boom-lesson-pause", "card-pause", you="pause"),
        Step("boom-lesson-wild", "wild-down", you="wild 1"),
        Step("boom-lesson-boom", "card-boom", you="boom"),
        Step("boom-lesson-lead"),
    ],
)

SCRIPT = Script(
    BOOM,
    [RACE],
    recap=[
        "boom-lesson-recap-quick",
        "boom-lesson-recap-points",
        "boom-lesson-recap-target",
    ],
    tries={f"card-{move}": move for move in "1 2 3 4 5 boom pause shelter".split()},
)
