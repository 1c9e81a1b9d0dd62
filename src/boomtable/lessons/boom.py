"""Boom's lesson: up, down, each special card, and the lead."""

from boomtable.games.boom import BOOM
from boomtable.lessons.script import Scene, Script, Step

RACE = Scene(
    yours="2 4 wild pause shelter  3  5 3 boom 2 1 4 3",  # the hand, the opening, the draws
    pips="3 1 2 4 4  2  3 3 2 2 1 1 4",
    steps=[
        Step("Boom has no turns: whoever is quickest plays. Pip will wait for you."),
        Step("The count is 3, so go one up: tap your 4.", "card-4", you="4", pip="3"),
        Step("Pip made it 3, and down works too: tap your 2.", "card-2", you="2", pip="1"),
        Step(
            "Anyone with a Boom could score on this 1: tap Shelter to block it.",
            "card-shelter",
            you="shelter",
            pip="2",
        ),
        Step("After a Shelter, Pip could only go up to 2."),
        Step("Tap Pause, and only you may play the next card.", "card-pause", you="pause"),
        Step(
            "A Wild goes up or down: tap its bottom half to make 1.",
            "wild-down",
            you="wild 1",
        ),
        Step("The count is 1, so tap your Boom!", "card-boom", you="boom"),
        Step("15 points! Your highest number starts a new pile."),
    ],
)

SCRIPT = Script(
    BOOM,
    [RACE],
    recap=[
        "Be quick! Assist lights up the cards that fit.",
        "A Boom scores 15. Your very last card scores 25.",
        "The first to 250 wins.",
    ],
    tries={f"card-{move}": move for move in "1 2 3 4 5 boom pause shelter".split()},
)
